openapi: 3.1.0
info:
  description: |-
    Evolves small neural networks: a table or a task goes in, and a tiny network comes out. The steps, in order:

    1. **Submit** with `POST /experiments`. Its examples run as they stand, and the answer has the experiment's `id`. For a table of your own, first upload it with `POST /datasets`, and give its name as the `dataset`.
    2. **Wait** with `GET /experiments/{id}?wait=60`, until it is `done`.
    3. **Read** `GET /experiments/{id}/runs`. Each run's `result` has its scores and a `modelId`. `GET /experiments/{id}/summary` compares the arms.
    4. **Use** the model: `POST /models/{id}/predictions`, or one of its exports.

    An experiment is problems × arms × repetitions, where an arm is an algorithm with its settings. Each of those is a run, which has generations and ends in a model. The [dashboard](/) takes the same steps in pages.
  title: Neurogrove
  version: "1"
servers:
- url: /
security:
- apiKey: []
tags:
- description: "Start here: submit one, and wait for it."
  name: Experiments
- description: "One arm on one problem, once, with its generations and its result."
  name: Runs
- description: Predictions and exports. A run's result has its model's id.
  name: Models
- description: "Statistics and tables of a whole experiment, finished or not."
  name: Studies
- description: "Stored tables: the built-in ones and uploads. A path takes an id or\
    \ a name."
  name: Data sets
- description: "The papers' studies, ready to submit."
  name: Presets
- description: The control tasks that the service simulates.
  name: Environments
- description: "For an external problem: clients ask for networks and tell their fitness."
  name: Ask and tell
paths:
  /api/v1/datasets:
    get:
      operationId: listDatasets
      parameters:
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageDataset"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "List the data sets, oldest first"
      tags:
      - Data sets
    post:
      description: "CSV, TSV, whitespace-separated text, xlsx, Parquet, JSON records,\
        \ JSON Lines, ARFF or a PROBEN1 .dt file, as it is or in gzip or zip, of up\
        \ to 200 MB, 2,000,000 rows and 2,000 columns. The format is read from the\
        \ content. No parameter is needed unless the answer asks for one. The file\
        \ may also be sent as the whole body."
      operationId: uploadDataset
      parameters:
      - description: "A name that no other data set has, of up to 200 characters,\
          \ and without / \\ % or ;. Problems and paths can use it in place of the\
          \ id."
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The file to read, of a zip archive that holds several."
        in: query
        name: entry
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The name of a workbook's sheet.
        in: query
        name: sheet
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The text's character set, such as `windows-1252`."
        in: query
        name: encoding
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "One character, or `comma`, `semicolon`, `tab`, `whitespace`,\
          \ `aligned` or `none`."
        in: query
        name: separator
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The quotes around cells.
        in: query
        name: quote
        required: false
        schema:
          type: string
          enum:
          - double
          - single
          - none
      - description: Whether a line names the columns.
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Where the header has a cell fewer than the rows: whether the\
          \ rows begin with their names, as R writes them. Otherwise the last column\
          \ has no name."
        in: query
        name: rowNames
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Lines to leave out, counted from 1, such as `1-3,250`."
        in: query
        name: skipLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Lines that are rows, although they look like titles, units,\
          \ notes or totals."
        in: query
        name: keepLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Whether totals and statistics stay as rows.
        in: query
        name: keepTotals
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "What becomes of rows with too few or too many cells: they are\
          \ skipped, or short ones are filled with missing cells. By default they\
          \ are refused."
        in: query
        name: unevenRows
        required: false
        schema:
          type: string
          enum:
          - skip
          - fill
      - description: The decimal mark.
        in: query
        name: decimal
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      - description: How to read a date such as 01/02/24.
        in: query
        name: dateOrder
        required: false
        schema:
          type: string
          enum:
          - dayFirst
          - monthFirst
          - yearFirst
      - description: "The earliest year that two digits stand for: with 1950, 50 is\
          \ 1950 and 49 is 2049."
        in: query
        name: firstYear
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - description: How to read a time such as 2:31.
        in: query
        name: clock
        required: false
        schema:
          type: string
          enum:
          - h:mm
          - m:ss
      - description: "Further markers of a missing cell, such as `-200`. Repeat it\
          \ for several."
        in: query
        name: missing
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: "A usual marker that is a category, such as `NA`, or a suspected\
          \ one that is a real value, such as `-200`. Repeat it for several."
        in: query
        name: notMissing
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: "A column's type, such as `zip:category`. The types are `number`,\
          \ `category`, `date` and `text`. Repeat it for several."
        in: query
        name: type
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: Whether categories that differ only in letter case stay apart.
          By default they are one.
        in: query
        name: keepCase
        required: false
        schema:
          type:
          - boolean
          - "null"
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Dataset"
          description: Created
        default:
          $ref: "#/components/responses/Refusal"
      summary: Upload a table
      tags:
      - Data sets
  /api/v1/datasets/{id}:
    delete:
      description: Answers 409 while an experiment uses it.
      operationId: deleteDataset
      parameters:
      - description: A data set's id or name.
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Refusal"
      summary: Delete an upload
      tags:
      - Data sets
    get:
      operationId: getDataset
      parameters:
      - description: A data set's id or name.
        example: iris
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Dataset"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Read a data set: how its file was read, and a profile of each column"
      tags:
      - Data sets
  /api/v1/datasets/{id}/file:
    get:
      operationId: downloadDataset
      parameters:
      - description: A data set's id or name.
        example: iris
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Download a data set's file, byte for byte as it was uploaded"
      tags:
      - Data sets
  /api/v1/datasets/{id}/readings:
    post:
      description: "The `options` of the old data set hold, but for those that are\
        \ sent. An empty value takes one back."
      operationId: readDatasetAgain
      parameters:
      - description: A data set's id or name.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: "A name that no other data set has, of up to 200 characters,\
          \ and without / \\ % or ;. Problems and paths can use it in place of the\
          \ id."
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The file to read, of a zip archive that holds several."
        in: query
        name: entry
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The name of a workbook's sheet.
        in: query
        name: sheet
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The text's character set, such as `windows-1252`."
        in: query
        name: encoding
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "One character, or `comma`, `semicolon`, `tab`, `whitespace`,\
          \ `aligned` or `none`."
        in: query
        name: separator
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The quotes around cells.
        in: query
        name: quote
        required: false
        schema:
          type: string
          enum:
          - double
          - single
          - none
      - description: Whether a line names the columns.
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Where the header has a cell fewer than the rows: whether the\
          \ rows begin with their names, as R writes them. Otherwise the last column\
          \ has no name."
        in: query
        name: rowNames
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Lines to leave out, counted from 1, such as `1-3,250`."
        in: query
        name: skipLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Lines that are rows, although they look like titles, units,\
          \ notes or totals."
        in: query
        name: keepLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Whether totals and statistics stay as rows.
        in: query
        name: keepTotals
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "What becomes of rows with too few or too many cells: they are\
          \ skipped, or short ones are filled with missing cells. By default they\
          \ are refused."
        in: query
        name: unevenRows
        required: false
        schema:
          type: string
          enum:
          - skip
          - fill
      - description: The decimal mark.
        in: query
        name: decimal
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      - description: How to read a date such as 01/02/24.
        in: query
        name: dateOrder
        required: false
        schema:
          type: string
          enum:
          - dayFirst
          - monthFirst
          - yearFirst
      - description: "The earliest year that two digits stand for: with 1950, 50 is\
          \ 1950 and 49 is 2049."
        in: query
        name: firstYear
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - description: How to read a time such as 2:31.
        in: query
        name: clock
        required: false
        schema:
          type: string
          enum:
          - h:mm
          - m:ss
      - description: "Further markers of a missing cell, such as `-200`. Repeat it\
          \ for several."
        in: query
        name: missing
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: "A usual marker that is a category, such as `NA`, or a suspected\
          \ one that is a real value, such as `-200`. Repeat it for several."
        in: query
        name: notMissing
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: "A column's type, such as `zip:category`. The types are `number`,\
          \ `category`, `date` and `text`. Repeat it for several."
        in: query
        name: type
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - description: Whether categories that differ only in letter case stay apart.
          By default they are one.
        in: query
        name: keepCase
        required: false
        schema:
          type:
          - boolean
          - "null"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Dataset"
          description: Created
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Read a data set's file again with other parameters, as a new data\
        \ set"
      tags:
      - Data sets
  /api/v1/datasets/{id}/rows:
    get:
      operationId: listDatasetRows
      parameters:
      - description: A data set's id or name.
        example: iris
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The first row of the first page, counted from 0."
        in: query
        name: from
        required: false
        schema:
          type: integer
          format: int32
          default: 0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageDatasetRow"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Preview a data set's rows as they were read
      tags:
      - Data sets
  /api/v1/environments:
    get:
      operationId: listEnvironments
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EnvironmentList"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List the simulated tasks
      tags:
      - Environments
  /api/v1/experiments:
    get:
      description: "Newest first, with their progress and without their specs."
      operationId: listExperiments
      parameters:
      - description: Only those in this state.
        in: query
        name: state
        required: false
        schema:
          $ref: "#/components/schemas/State"
      - description: Only those with this tag.
        in: query
        name: tag
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Only those whose name holds this, in any letter case."
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Only those that use the data set with this id or name.
        in: query
        name: dataset
        required: false
        schema:
          type:
          - string
          - "null"
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageExperiment"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List experiments
      tags:
      - Experiments
    post:
      description: "Queues one run for each problem, arm and repetition. A full queue\
        \ answers 429 with Retry-After."
      operationId: submitExperiment
      parameters:
      - description: "Checks and resolves the spec, and queues nothing."
        in: query
        name: validateOnly
        required: false
        schema:
          type: boolean
          default: false
      - description: "Makes a retry safe: the same body gives the first experiment\
          \ again, another gives 422."
        in: header
        name: Idempotency-Key
        required: false
        schema:
          type:
          - string
          - "null"
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            examples:
              cmaes:
                summary: cmaes on Iris
                value:
                  arms:
                  - algorithm: cmaes
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              codeenn:
                summary: codeenn on Iris
                value:
                  arms:
                  - algorithm: codeenn
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              memetic:
                summary: memetic on Iris
                value:
                  arms:
                  - algorithm: memetic
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              mlp:
                summary: mlp on Iris
                value:
                  arms:
                  - algorithm: mlp
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              neat:
                summary: neat on Iris
                value:
                  arms:
                  - algorithm: neat
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              netgen:
                summary: netgen on Iris
                value:
                  arms:
                  - algorithm: netgen
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
              sedeenn:
                summary: sedeenn on Iris
                value:
                  arms:
                  - algorithm: sedeenn
                  problems:
                  - dataset: iris
                  repetitions: 1
                  seed: 1
            schema:
              $ref: "#/components/schemas/ExperimentSpec"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Experiment"
          description: Queued. Location is the experiment's address.
        "2XX":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Validation"
          description: "200, with validateOnly: nothing was queued."
        default:
          $ref: "#/components/responses/Refusal"
      summary: Submit an experiment
      tags:
      - Experiments
  /api/v1/experiments/{id}:
    delete:
      description: "With its runs, generations and models. Work on it stops."
      operationId: deleteExperiment
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Refusal"
      summary: Delete an experiment
      tags:
      - Experiments
    get:
      operationId: getExperiment
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "Answers as soon as the experiment is done, or after this many\
          \ seconds."
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
          maximum: 86400
          minimum: 0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Experiment"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Read an experiment
      tags:
      - Experiments
    patch:
      description: Its spec stays as it was resolved.
      operationId: labelExperiment
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            example:
              name: A first look at Iris
              tags:
              - iris
            schema:
              $ref: "#/components/schemas/ExperimentLabels"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Experiment"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Change an experiment's name or tags
      tags:
      - Experiments
  /api/v1/experiments/{id}/ask:
    post:
      description: "Answers as soon as any is free, or the experiment is done. Nobody\
        \ else gets them until their timeout."
      operationId: askForNetworks
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: The most networks to take. Large ones come about 2 MB at a time.
        in: query
        name: max
        required: false
        schema:
          type: integer
          format: int32
          default: 100
          maximum: 5000
          minimum: 1
      - description: The seconds to wait while none is free.
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
          maximum: 86400
          minimum: 0
      - description: The seconds after which those that have no answer are handed
          out again.
        in: query
        name: timeout
        required: false
        schema:
          type: number
          format: double
          default: 60.0
          maximum: 2592000
          minimum: 0.01
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Asked"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Take networks to evaluate
      tags:
      - Ask and tell
  /api/v1/experiments/{id}/cancel:
    post:
      description: Finished runs stay. The others keep their generations and their
        best models so far.
      operationId: cancelExperiment
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Experiment"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Cancel an experiment
      tags:
      - Experiments
  /api/v1/experiments/{id}/curves:
    get:
      operationId: getCurves
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: Only the problem with this name.
        in: query
        name: problem
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Only the arm with this name.
        in: query
        name: arm
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "These measures of a generation, such as `meanCost`. By default\
          \ errors and fitness."
        in: query
        name: measure
        required: false
        schema:
          type: array
          default: []
          items:
            type: string
      - description: "The most points of a curve. All groups together get at most\
          \ 30,000."
        in: query
        name: points
        required: false
        schema:
          type: integer
          format: int32
          default: 201
          maximum: 2001
          minimum: 2
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Curves"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Read mean learning curves, by generation and by evaluations"
      tags:
      - Studies
  /api/v1/experiments/{id}/events:
    get:
      description: "Server-sent events: `progress` at once and on each change, and\
        \ a last one, `done` or `deleted`. The data of `progress` and `done` is the\
        \ experiment without its spec. A comment follows every five quiet seconds.\
        \ If the stream ends without a last event, connect again."
      operationId: followExperiment
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
          description: The stream.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Follow an experiment
      tags:
      - Experiments
  /api/v1/experiments/{id}/generations.csv:
    get:
      operationId: exportGenerations
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: A header and every row. An undefined number is an empty cell.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Download a table with a row for each generation of each run
      tags:
      - Studies
  /api/v1/experiments/{id}/measures:
    get:
      description: "For instance `error` is an error rate for classes, and NRMS for\
        \ numbers. The problem's main measure comes first."
      operationId: listProblemMeasures
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: The problem's name. By default the first problem.
        in: query
        name: problem
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Measures"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List the measures as one problem calls them
      tags:
      - Studies
  /api/v1/experiments/{id}/runs:
    get:
      description: "By problem, then repetition, then arm."
      operationId: listRuns
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: Only the runs of the problem with this name.
        in: query
        name: problem
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Only the runs of the arm with this name.
        in: query
        name: arm
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Only the runs in this state.
        in: query
        name: state
        required: false
        schema:
          $ref: "#/components/schemas/State"
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRun"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List an experiment's runs
      tags:
      - Runs
  /api/v1/experiments/{id}/runs.csv:
    get:
      operationId: exportRuns
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: A header and every row. An undefined number is an empty cell.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Download a table with a row for each run
      tags:
      - Studies
  /api/v1/experiments/{id}/summary:
    get:
      operationId: getSummary
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "Compares only this arm with each of the others. By default every\
          \ pair is compared, or past 5,000 pairs the first arm with the others."
        in: query
        name: baseline
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Ranks and compares on these of the summary's `measures` alone,\
          \ such as `testAuc`."
        in: query
        name: measure
        required: false
        schema:
          type: array
          default: []
          items:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Summary"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Summarise an experiment and compare its arms
      tags:
      - Studies
  /api/v1/experiments/{id}/tell:
    post:
      description: "A network's first answer stands, also after its timeout. If some\
        \ items are bad, the answer is 400 and names them, and the others are kept\
        \ all the same."
      operationId: tellFitness
      parameters:
      - description: The `id` in the answer to `POST /experiments`.
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            example:
              items:
              - id: the id that /ask gave
                fitness: 0.5
            schema:
              $ref: "#/components/schemas/Tell"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Told"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Tell the fitness of networks
      tags:
      - Ask and tell
  /api/v1/measures:
    get:
      operationId: listMeasures
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Measures"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "List the measures that scores, results and generations may have"
      tags:
      - Studies
  /api/v1/models:
    get:
      description: "The one that each run ended with: those of the newest experiment\
        \ first, in the order of its runs. The filters are those of the list of experiments."
      operationId: listModels
      parameters:
      - description: Only those of this experiment.
        in: query
        name: experiment
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - description: Only those in this state.
        in: query
        name: state
        required: false
        schema:
          $ref: "#/components/schemas/State"
      - description: Only those with this tag.
        in: query
        name: tag
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Only those whose name holds this, in any letter case."
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Only those that use the data set with this id or name.
        in: query
        name: dataset
        required: false
        schema:
          type:
          - string
          - "null"
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageListedModel"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List models
      tags:
      - Models
  /api/v1/models/{id}:
    get:
      operationId: getModel
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Model"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Read a model's network, preprocessing, labels and provenance"
      tags:
      - Models
  /api/v1/models/{id}/diagram.svg:
    get:
      operationId: drawModel
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "By default, the one that suits the network."
        in: query
        name: layout
        required: false
        schema:
          type:
          - string
          - "null"
          description: "`layers`: a column for each layer, and a line for each connection.\
            \ `cascade`: a step for each neuron, and a mark for each connection where\
            \ the source's row meets the neuron's column."
          enum:
          - layers
          - cascade
      - description: The background that it is drawn for.
        in: query
        name: theme
        required: false
        schema:
          type: string
          default: light
          enum:
          - light
          - dark
      responses:
        "200":
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
          description: The picture.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Draw a model's network
      tags:
      - Models
  /api/v1/models/{id}/episode:
    get:
      operationId: playEpisode
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "Picks the start, where starts are random."
        in: query
        name: seed
        required: false
        schema:
          type: integer
          format: int64
          default: 1
      - description: Cuts a longer episode short.
        in: query
        name: maxSteps
        required: false
        schema:
          type: integer
          format: int32
          default: 1000
          maximum: 100000
          minimum: 1
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Episode"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Play one episode of a controller, step by step"
      tags:
      - Models
  /api/v1/models/{id}/evaluations:
    get:
      description: "As in the run's result, but with the figures by label however\
        \ many labels there are, and with `curves` for classes."
      operationId: getEvaluation
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: Whose rows are scored.
        in: query
        name: part
        required: false
        schema:
          type: string
          default: test
          enum:
          - train
          - validation
          - test
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Score a model on a part of its own run's rows
      tags:
      - Models
    post:
      description: "Takes what a prediction takes, with the target columns. The answer\
        \ is a part's score, with `curves` for classes and with `warnings`."
      operationId: evaluateModel
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: A column of row weights. By default all rows count alike.
        in: query
        name: weights
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The file to read, of a zip archive that holds several."
        in: query
        name: entry
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The name of a workbook's sheet.
        in: query
        name: sheet
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The text's character set, such as `windows-1252`."
        in: query
        name: encoding
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "One character, or `comma`, `semicolon`, `tab`, `whitespace`,\
          \ `aligned` or `none`."
        in: query
        name: separator
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The quotes around cells.
        in: query
        name: quote
        required: false
        schema:
          type: string
          enum:
          - double
          - single
          - none
      - description: Whether a line names the columns.
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Where the header has a cell fewer than the rows: whether the\
          \ rows begin with their names, as R writes them. Otherwise the last column\
          \ has no name."
        in: query
        name: rowNames
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Lines to leave out, counted from 1, such as `1-3,250`."
        in: query
        name: skipLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Lines that are rows, although they look like titles, units,\
          \ notes or totals."
        in: query
        name: keepLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Whether totals and statistics stay as rows.
        in: query
        name: keepTotals
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "What becomes of rows with too few or too many cells: they are\
          \ skipped, or short ones are filled with missing cells. By default they\
          \ are refused."
        in: query
        name: unevenRows
        required: false
        schema:
          type: string
          enum:
          - skip
          - fill
      - description: The decimal mark.
        in: query
        name: decimal
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      requestBody:
        content:
          application/json:
            example:
              rows:
              - sepal_length: 5.1
                sepal_width: 3.5
                petal_length: 1.4
                petal_width: 0.2
                species: setosa
            schema:
              $ref: "#/components/schemas/PredictionRequest"
          text/csv:
            example: |
              sepal_length,sepal_width,petal_length,petal_width,class
              5.1,3.5,1.4,0.2,Iris-setosa
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Score"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Score a model on labelled rows
      tags:
      - Models
  /api/v1/models/{id}/formula:
    get:
      description: "In the table's own columns and units, for networks of up to 100,000\
        \ connections."
      operationId: exportFormula
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "`python` is a module that defines `predict(row)` on a dict,\
          \ and imports only `math`."
        in: query
        name: format
        required: false
        schema:
          type: string
          default: text
          enum:
          - text
          - latex
          - python
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
          description: The formula.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Write a model as equations
      tags:
      - Models
  /api/v1/models/{id}/importance:
    get:
      operationId: getImportance
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "A measure of a score, such as `logLoss` or `rmse`. By default\
          \ the problem's main one."
        in: query
        name: measure
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Importance"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Measure how much a model needs each input
      tags:
      - Models
  /api/v1/models/{id}/model.c:
    get:
      description: "Its opening comment lists its inputs, outputs and memory. A model\
        \ that cannot be held in fixed point is refused with 409 and the reason."
      operationId: exportC
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "`fixed` uses integers alone, for chips with no floating-point\
          \ unit."
        in: query
        name: numbers
        required: false
        schema:
          type: string
          default: float
          enum:
          - float
          - fixed
      - description: "Begins every name in the file, as in `model_predict`."
        in: query
        name: name
        required: false
        schema:
          type: string
          default: model
          pattern: "[A-Za-z][A-Za-z0-9_]{0,39}"
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
          description: The C file.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Export a model as one C99 file
      tags:
      - Models
  /api/v1/models/{id}/model.onnx:
    get:
      operationId: exportModel
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "`columns` takes one tensor for each raw column, text included,\
          \ and gives labels. `tensor` takes one matrix of floats in the order of\
          \ `inputsUsed` and gives another, in plain operators."
        in: query
        name: inputs
        required: false
        schema:
          type: string
          default: columns
          enum:
          - columns
          - tensor
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: The ONNX file.
        default:
          $ref: "#/components/responses/Refusal"
      summary: Export a model to ONNX
      tags:
      - Models
  /api/v1/models/{id}/predictions:
    post:
      description: "Takes JSON, or a table in any form that an upload takes, as the\
        \ body or as multipart `file`. Columns may come in any order. At most 1,000,000\
        \ rows and 200 MB."
      operationId: predict
      parameters:
      - description: "The `modelId` in a run's `result`, or in an entry of its `front`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "The answer's format. By default JSON, unless the Accept header\
          \ starts with text/csv."
        in: query
        name: format
        required: false
        schema:
          type:
          - string
          - "null"
          pattern: json|csv
      - description: "A column, such as an id, whose cell comes back with each prediction.\
          \ May be repeated."
        in: query
        name: keep
        required: false
        schema:
          type: array
          items:
            type: string
      - description: "For two classes: the one that was rarer in training is given\
          \ from this probability on."
        in: query
        name: threshold
        required: false
        schema:
          type:
          - number
          - "null"
          format: double
      - description: "For numbers: the share of fresh rows that `low` and `high` are\
          \ to cover, such as 0.9."
        in: query
        name: interval
        required: false
        schema:
          type:
          - number
          - "null"
          format: double
      - description: "The file to read, of a zip archive that holds several."
        in: query
        name: entry
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The name of a workbook's sheet.
        in: query
        name: sheet
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "The text's character set, such as `windows-1252`."
        in: query
        name: encoding
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "One character, or `comma`, `semicolon`, `tab`, `whitespace`,\
          \ `aligned` or `none`."
        in: query
        name: separator
        required: false
        schema:
          type:
          - string
          - "null"
      - description: The quotes around cells.
        in: query
        name: quote
        required: false
        schema:
          type: string
          enum:
          - double
          - single
          - none
      - description: Whether a line names the columns.
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Where the header has a cell fewer than the rows: whether the\
          \ rows begin with their names, as R writes them. Otherwise the last column\
          \ has no name."
        in: query
        name: rowNames
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "Lines to leave out, counted from 1, such as `1-3,250`."
        in: query
        name: skipLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "Lines that are rows, although they look like titles, units,\
          \ notes or totals."
        in: query
        name: keepLines
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Whether totals and statistics stay as rows.
        in: query
        name: keepTotals
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: "What becomes of rows with too few or too many cells: they are\
          \ skipped, or short ones are filled with missing cells. By default they\
          \ are refused."
        in: query
        name: unevenRows
        required: false
        schema:
          type: string
          enum:
          - skip
          - fill
      - description: The decimal mark.
        in: query
        name: decimal
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      requestBody:
        content:
          application/json:
            example:
              rows:
              - sepal_length: 5.1
                sepal_width: 3.5
                petal_length: 1.4
                petal_width: 0.2
            schema:
              $ref: "#/components/schemas/PredictionRequest"
          text/csv:
            example: |
              sepal_length,sepal_width,petal_length,petal_width
              5.1,3.5,1.4,0.2
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Predictions"
            text/csv:
              schema:
                type: string
          description: "One prediction for each row, in order."
        default:
          $ref: "#/components/responses/Refusal"
      summary: Predict from raw rows
      tags:
      - Models
  /api/v1/presets:
    get:
      operationId: listPresets
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PagePreset"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "List the presets, with any data that they still lack"
      tags:
      - Presets
  /api/v1/presets/{name}:
    get:
      operationId: getPreset
      parameters:
      - description: One of those that are listed.
        example: neural-diversity
        in: path
        name: name
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExperimentSpec"
          description: "The experiment, less any problem whose data is missing."
        default:
          $ref: "#/components/responses/Refusal"
      summary: Get a preset as a body for POST /experiments
      tags:
      - Presets
  /api/v1/runs/{id}:
    get:
      operationId: getRun
      parameters:
      - description: "A run's `id`, from `GET /experiments/{id}/runs`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Read a run
      tags:
      - Runs
  /api/v1/runs/{id}/cancel:
    post:
      description: It keeps its generations and its best model so far. A run that
        has ended stays as it is.
      operationId: cancelRun
      parameters:
      - description: "A run's `id`, from `GET /experiments/{id}/runs`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: Cancel a run
      tags:
      - Runs
  /api/v1/runs/{id}/examples:
    get:
      description: Send their `inputs` to one of the run's models to set its predictions
        against the `targets`.
      operationId: getRunExamples
      parameters:
      - description: "A run's `id`, from `GET /experiments/{id}/runs`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: Whose rows are sampled.
        in: query
        name: part
        required: false
        schema:
          type: string
          default: test
          enum:
          - train
          - validation
          - test
      - description: "The most examples. Wide ones are fewer: an answer holds up to\
          \ 200,000 cells."
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 1000
          maximum: 10000
          minimum: 1
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Examples"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "Sample a run's examples, ready to predict"
      tags:
      - Runs
  /api/v1/runs/{id}/generations:
    get:
      description: "While a run goes on, new ones appear about once a second."
      operationId: listGenerations
      parameters:
      - description: "A run's `id`, from `GET /experiments/{id}/runs`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: Only the generations after this one.
        in: query
        name: after
        required: false
        schema:
          type: integer
          format: int32
          default: -1
          minimum: -1
      - description: "Only the generations that are multiples of this, and the latest."
        in: query
        name: every
        required: false
        schema:
          type: integer
          format: int32
          default: 1
          minimum: 1
      - description: How many items a page holds.
        in: query
        name: pageSize
        required: false
        schema:
          type: integer
          default: 100
          maximum: 1000
          minimum: 1
      - description: The nextPageToken of the page before.
        in: query
        name: pageToken
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageGeneration"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: List a run's generations
      tags:
      - Runs
  /api/v1/runs/{id}/rows:
    get:
      operationId: getRunRows
      parameters:
      - description: "A run's `id`, from `GET /experiments/{id}/runs`."
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SplitRows"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: "List the rows that a run trains, validates and tests on"
      tags:
      - Runs
  /api/v1/storage:
    get:
      description: "The largest experiments and data sets, largest first."
      operationId: getStorage
      parameters:
      - description: The most items in each list.
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 100
          maximum: 10000
          minimum: 1
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Storage"
          description: OK
        default:
          $ref: "#/components/responses/Refusal"
      summary: See what is stored
      tags:
      - Storage
components:
  responses:
    Refusal:
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
      description: "The request is refused (4xx), or the database cannot be reached\
        \ (503)."
  schemas:
    Anchor:
      type: object
      description: "Makes a number of a forecast relative to its own column's past:\
        \ it counts as (x - base) / scale. The base is the sum of `weights` times\
        \ the values at `lags`. The scale is the mean absolute value at `scaleLags`,\
        \ but at least `floor`."
      properties:
        floor:
          type: number
          format: double
        lags:
          type: array
          items:
            type: integer
            format: int32
        scaleLags:
          type: array
          items:
            type: integer
            format: int32
        weights:
          type: array
          items:
            type: number
            format: double
    Answer:
      type: object
      properties:
        fitness:
          type:
          - number
          - "null"
          format: double
          description: "Higher is better. null says that the evaluation failed, and\
            \ ranks last."
        id:
          type: string
          description: As the ask gave it.
      required:
      - fitness
      - id
    Arm:
      description: An algorithm with its settings.
      discriminator:
        mapping:
          cmaes: "#/components/schemas/CmaesArm"
          codeenn: "#/components/schemas/CodeennArm"
          memetic: "#/components/schemas/MemeticArm"
          mlp: "#/components/schemas/MlpArm"
          neat: "#/components/schemas/NeatArm"
          netgen: "#/components/schemas/NetgenArm"
          sedeenn: "#/components/schemas/SedeennArm"
        propertyName: algorithm
      oneOf:
      - $ref: "#/components/schemas/SedeennArm"
      - $ref: "#/components/schemas/CodeennArm"
      - $ref: "#/components/schemas/NetgenArm"
      - $ref: "#/components/schemas/MlpArm"
      - $ref: "#/components/schemas/MemeticArm"
      - $ref: "#/components/schemas/CmaesArm"
      - $ref: "#/components/schemas/NeatArm"
    Asked:
      type: object
      properties:
        done:
          type: boolean
          description: "Whether the experiment has ended, so that no more will come."
        items:
          type: array
          description: "Empty if none was free in time: ask again."
          items:
            $ref: "#/components/schemas/Evaluation"
    Band:
      type: object
      description: "One value for each x: the mean, and its 95% Student's t interval,\
        \ which takes two runs."
      properties:
        high:
          type: array
          items:
            type: number
            format: double
        low:
          type: array
          items:
            type: number
            format: double
        mean:
          type: array
          items:
            type: number
            format: double
    BestRun:
      type: object
      description: "The run with the lowest estimated error where there is one, then\
        \ the best validation and training error or fitness, the fewest connections\
        \ and the first repetition. Tests have no say."
      properties:
        connections:
          type: integer
          format: int32
        id:
          type: string
          format: uuid
        modelId:
          type: string
          format: uuid
        repetition:
          type: integer
          format: int32
        testError:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        testFitness:
          type:
          - number
          - "null"
          format: double
          description: In the task's own units.
        trainError:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        trainFitness:
          type:
          - number
          - "null"
          format: double
          description: In the task's own units.
        validationError:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        validationFitness:
          type:
          - number
          - "null"
          format: double
          description: In the task's own units.
    BinaryInput:
      type: object
      description: "One input: -1 for the first of two categories, 1 for the second,\
        \ and 0 for a missing cell or any other category."
      properties:
        categories:
          type: array
          items:
            type: string
        column:
          type: string
        lag:
          type:
          - integer
          - "null"
          format: int32
        type:
          type: string
          enum:
          - binary
      required:
      - type
    CellRule:
      type: object
      description: "How a column's cells are read, in its upload and in every prediction."
      properties:
        clock:
          type: string
          description: Present where times such as 2:31:25 are read as seconds. It
            settles one such as 2:31.
          enum:
          - h:mm
          - m:ss
        dateOrder:
          type: string
          description: It settles a date such as 01/02/2024.
          enum:
          - dayFirst
          - monthFirst
          - yearFirst
        decimal:
          type: string
          description: "It settles a number such as 1,234."
          enum:
          - point
          - comma
        firstYear:
          type: integer
          format: int32
          description: The earliest year that two digits stand for.
        keepCase:
          type: boolean
          description: Whether categories that differ in letter case stay apart.
        keepDigits:
          type: boolean
          description: "Whether categories that are the same number, as 1.1 and 1.10\
            \ are, stay apart."
        magnitudes:
          type: boolean
          description: "Whether 1.2K, 3M and 4B are thousands, millions and billions."
        missing:
          type: array
          description: "Markers of a missing cell, beside the usual ones."
          items:
            type: string
        notMissing:
          type: array
          description: "Usual markers that are values here: NA as a category, or a\
            \ dash as 0."
          items:
            type: string
        storedNumbers:
          type: boolean
          description: "Whether a workbook's percentages and times count as it stores\
            \ them, 50% as 0.5, as they did in version 0.1.0."
        unit:
          type: string
          description: The sign or word that is taken off the numbers.
    ClassTarget:
      type: object
      description: "Labels as the file spelled them. There is one output for each,\
        \ or for two labels a single output that is high for the second."
      properties:
        column:
          type: string
        labels:
          type: array
          items:
            type: string
        outputs:
          type: integer
          format: int32
        type:
          type: string
          enum:
          - classes
      required:
      - type
    CmaesArm:
      type: object
      description: "CMA-ES: an evolution strategy that learns the covariance of a\
        \ fixed network's weights, and restarts with twice the population when it\
        \ is stuck."
      properties:
        activation:
          type: string
          default: tanh
          description: The node function of hidden neurons.
          enum:
          - identity
          - identityPlusBias
          - bsb
          - elliott
          - tanh
          - tanhXdiv2
          - logistic
          - sigmoid
          - gaussian
          - thresholdedGaussian
          - sine
          - rectifier
        algorithm:
          type: string
          enum:
          - cmaes
        biases:
          type: boolean
          description: "Whether neurons have biases. By default they do, unless the\
            \ task is symmetric."
        generations:
          type: integer
          format: int32
          default: 1000
          description: "How many generations follow generation 0, the first population."
          maximum: 100000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        hiddenLayers:
          type:
          - array
          - "null"
          description: "The widths of the hidden layers. By default one layer with\
            \ a neuron for each input, at least 3 and at most 16."
          items:
            type: integer
            format: int32
            maximum: 10000
            minimum: 1
          maxItems: 100
          minItems: 0
        minStepSize:
          type: number
          format: double
          description: "A floor on that deviation, which keeps a controller's search\
            \ from settling on a brittle optimum. By default a sixth of stepSize for\
            \ a controller, and else 0."
          maximum: 1000
          minimum: 0
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        outputActivation:
          type: string
          description: "That of the outputs. By default tanh for the single output\
            \ of a controller, and else identityPlusBias."
          enum:
          - identity
          - identityPlusBias
          - bsb
          - elliott
          - tanh
          - tanhXdiv2
          - logistic
          - sigmoid
          - gaussian
          - thresholdedGaussian
          - sine
          - rectifier
        populationSize:
          type: integer
          format: int32
          description: "The networks in a generation, until the first restart. By\
            \ default 4 + 3 ln n for n weights."
          maximum: 10000
          minimum: 4
        recurrent:
          type: boolean
          description: "Whether each hidden layer also reads its own values of the\
            \ step before. With no hidden layer, the outputs do. By default only where\
            \ the task hides part of its state. Not for tables."
        restarts:
          type: boolean
          default: true
          description: "Whether to start again when stuck. The population doubles\
            \ each time, up to 16 times its first size."
        separable:
          type: boolean
          description: "Whether to learn only the covariance's diagonal, in time and\
            \ memory that grow with the weights and not with their square. By default\
            \ above 300 weights."
        stepSize:
          type: number
          format: double
          default: "0.6"
          description: The weights' standard deviation around 0 at each start.
          maximum: 1000
          minimum: 0.000001
        stop:
          $ref: "#/components/schemas/StopRules"
      required:
      - algorithm
    CodeennArm:
      type: object
      description: "CoDeeNN: coevolves the weights and functions of a layered network,\
        \ one population per layer."
      properties:
        algorithm:
          type: string
          enum:
          - codeenn
        architecture:
          type: string
          default: A1
          description: "Where weight and node functions are chosen: A1 per neuron,\
            \ A2 per layer, A3 per network."
          enum:
          - A1
          - A2
          - A3
        functionChoice:
          type: string
          default: evolved
          description: "For A3: whether its one pair of functions is evolved, or drawn\
            \ once for each run."
          enum:
          - evolved
          - drawn
        geneRange:
          type: number
          format: double
          default: 2
          description: "Every gene, and so every weight and bias, lies between minus\
            \ and plus this."
          maximum: 100
          minimum: 0.01
        generations:
          type: integer
          format: int32
          default: 100
          description: "How many generations follow generation 0, the first population."
          maximum: 100000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        hiddenLayers:
          type:
          - array
          - "null"
          description: "The width of each hidden layer. By default [4, 4, 4]."
          items:
            type: integer
            format: int32
            maximum: 10000
            minimum: 1
          maxItems: 100
          minItems: 0
        keepParents:
          type: boolean
          default: true
          description: "Whether parents compete with their children. False drops them,\
            \ as line 12 of the published Algorithm 2 does; the children are still\
            \ trimmed and padded."
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        nodeFunctions:
          type:
          - array
          - "null"
          description: The node functions to choose from. By default all five.
          items:
            type: string
            enum:
            - identity
            - sigmoid
            - gaussian
            - tanh
            - thresholdedGaussian
          maxItems: 32
          minItems: 1
        populationSize:
          type: integer
          format: int32
          default: 50
          description: How many solutions survive in each layer's sub-population.
          maximum: 10000
          minimum: 5
        stop:
          $ref: "#/components/schemas/StopRules"
        trials:
          type: integer
          format: int32
          default: 3
          description: In how many random networks each sub-solution is tried per
            generation.
          maximum: 1000
          minimum: 1
        trim:
          $ref: "#/components/schemas/TrimSettings"
        variation:
          $ref: "#/components/schemas/VariationSettings"
        weightFunctions:
          type:
          - array
          - "null"
          description: The weight functions to choose from. By default all seven.
          items:
            type: string
            enum:
            - innerProduct
            - euclideanDistance
            - product
            - subtractive
            - standardDeviation
            - minimum
            - maximum
          maxItems: 32
          minItems: 1
      required:
      - algorithm
    ColumnProfile:
      type: object
      description: A column and what it holds.
      properties:
        counts:
          type: array
          description: "The 20 most frequent categories, or all values of a column\
            \ with at most 20 numbers."
          items:
            $ref: "#/components/schemas/ValueCount"
        dates:
          $ref: "#/components/schemas/DateProfile"
        distinct:
          type: integer
          format: int32
          description: "The number of different values; absent above 1,000, unless\
            \ they are categories."
        missing:
          type: integer
          format: int32
          description: The number of missing cells.
        name:
          type: string
        numbers:
          $ref: "#/components/schemas/NumberProfile"
        rule:
          $ref: "#/components/schemas/CellRule"
          description: Absent in a data set that version 0.1.0 stored.
        suspectedMarkers:
          type: array
          description: "Numbers that stand far apart and recur, as a marker of missing\
            \ cells does. A problem cannot use the column until `missing` or `notMissing`\
            \ says which they are."
          items:
            $ref: "#/components/schemas/ValueCount"
        type:
          type: string
          enum:
          - number
          - category
          - date
          - text
        unfit:
          type: string
          description: "Why the column is no input unless a problem names it. With\
            \ `date` or `manyCategories` it is one all the same, except in a forecast."
          enum:
          - empty
          - constant
          - rowNumber
          - id
          - date
          - text
          - manyCategories
    Comparison:
      type: object
      description: "Two arms on one problem, paired by repetition. A run that overflowed\
        \ loses its pair."
      properties:
        adjustedPValue:
          type: number
          format: double
          description: "By Holm's method, among the comparisons of this problem and\
            \ measure."
        armA:
          type: string
        armB:
          type: string
        difference:
          $ref: "#/components/schemas/Estimate"
          description: "A minus B, over the pairs."
        effectSize:
          type: number
          format: double
          description: "Rank-biserial correlation: -1 if A is always lower, 1 if B\
            \ is."
        measure:
          type: string
        pValue:
          type: number
          format: double
          description: "Two-sided Wilcoxon signed-rank test, with zero differences\
            \ dropped."
        pairs:
          type: integer
          format: int32
          description: The repetitions in which both arms have a value.
        problem:
          type: string
        winsA:
          type: integer
          format: int32
          description: The pairs in which A is better.
        winsB:
          type: integer
          format: int32
    Curves:
      type: object
      properties:
        groups:
          type: array
          description: One for each problem and arm.
          items:
            $ref: "#/components/schemas/LearningCurves"
        measures:
          type: array
          description: Those that any of the groups has a curve of.
          items:
            $ref: "#/components/schemas/Measure"
    CycleInput:
      type: object
      description: "For each j from 1 to `harmonics`, the sine and then the cosine\
        \ of 2π j (t + ahead) / period. With `dates`, t is in seconds since 1970.\
        \ All are 0 for a missing cell."
      properties:
        ahead:
          type: number
          format: double
        column:
          type: string
        dates:
          type: boolean
        harmonics:
          type: integer
          format: int32
        lag:
          type:
          - integer
          - "null"
          format: int32
        period:
          type: number
          format: double
        type:
          type: string
          enum:
          - cycle
      required:
      - type
    Dataset:
      type: object
      description: A stored table. It never changes.
      properties:
        builtIn:
          type: boolean
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ColumnProfile"
        createdAt:
          type: string
          format: date-time
        description:
          type: string
          description: "What a built-in data set is, and whose it is."
        file:
          $ref: "#/components/schemas/DatasetFile"
        hash:
          type: string
          description: "SHA-256 of the names, types and values as read: the same however\
            \ the table was saved."
        id:
          type: string
          description: A UUID; a built-in data set's id is its name.
        name:
          type: string
        options:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: The parameters that the file was read with. Absent in a data
            set that version 0.1.0 stored.
        problem:
          $ref: "#/components/schemas/OwnProblem"
        reading:
          $ref: "#/components/schemas/Reading"
        rows:
          type: integer
          format: int32
        warnings:
          type: array
          description: "Whatever was skipped, renamed or merged in reading the file."
          items:
            type: string
    DatasetFile:
      type: object
      description: "The file as it was uploaded, and as it is downloaded."
      properties:
        bytes:
          type: integer
          format: int64
        sha256:
          type: string
    DatasetRow:
      type: object
      properties:
        cells:
          type: object
          additionalProperties: {}
          description: "By column name, as the predictions endpoint takes them: numbers,\
            \ text, dates in ISO form, and null where a cell is missing."
        row:
          type: integer
          format: int32
          description: Counted from 0.
    DateProfile:
      type: object
      properties:
        earliest:
          type: string
        latest:
          type: string
    Decision:
      type: object
      properties:
        choice:
          type: string
        field:
          type: string
          description: The problem's field that overrides it.
        reason:
          type: string
    ElapsedInput:
      type: object
      description: "One input that rises from -1 at `from` to 1 at `to`, in seconds\
        \ since 1970, and stays there beyond them. It is 0 for a missing cell."
      properties:
        column:
          type: string
        from:
          type: number
          format: double
        lag:
          type:
          - integer
          - "null"
          format: int32
        to:
          type: number
          format: double
        type:
          type: string
          enum:
          - elapsed
      required:
      - type
    Environment:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/EnvironmentAction"
        description:
          type: string
        episodes:
          type: integer
          format: int32
          description: How many episodes make one evaluation by default.
        maxSteps:
          type: integer
          format: int32
          description: Where an evaluation's episode is cut off.
        name:
          type: string
        needsMemory:
          type: boolean
        observations:
          type: array
          description: "What a controller sees, in the order of its inputs."
          items:
            type: string
        randomStarts:
          type: boolean
        secondsPerStep:
          type: number
          format: double
        solvedAt:
          type: number
          format: double
          description: "The mean fitness that solves it; where the description names\
            \ a test, its steps."
        state:
          type: array
          description: "The simulator's variables, as an episode shows them."
          items:
            type: string
        title:
          type: string
          description: The name as a heading.
    EnvironmentAction:
      type: object
      description: "Either the number of a choice, or an amount within a range."
      properties:
        choices:
          type: array
          description: "What the actions 0, 1 and so on mean."
          items:
            type: string
        max:
          type: number
          format: double
        min:
          type: number
          format: double
        name:
          type: string
    EnvironmentList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Environment"
    EnvironmentProblem:
      type: object
      description: A control task that the service simulates.
      properties:
        environment:
          type: string
          description: One of those that GET /environments lists.
          example: double-pole
          maxLength: 200
          minLength: 0
        episodes:
          type: integer
          format: int32
          description: "How many episodes make one evaluation. By default 16 where\
            \ starts are random, and else 1."
          maximum: 1000
          minimum: 1
        name:
          type: string
          description: Unique in the experiment. By default the environment's name.
          maxLength: 200
          minLength: 1
        stopWhenSolved:
          type: boolean
          default: true
          description: Whether a run ends once it has solved the task.
      required:
      - environment
    Episode:
      type: object
      properties:
        end:
          type: string
          description: "`timeLimit` is the task's own limit, and `maxSteps` that of\
            \ this request."
          enum:
          - failed
          - goal
          - timeLimit
          - maxSteps
        environment:
          type: string
        finalState:
          type: array
          description: The state after the last step.
          items:
            type: number
            format: float
        fitness:
          type:
          - number
          - "null"
          format: double
          description: Of the steps shown. Null if the network's output overflowed.
        items:
          type: array
          description: "Each step's state and observations before its action, the\
            \ action, and the reward."
          items:
            $ref: "#/components/schemas/Frame"
        observations:
          type: array
          description: The names of its observations.
          items:
            type: string
        secondsPerStep:
          type: number
          format: double
        seed:
          type: integer
          format: int64
        state:
          type: array
          description: The names of a step's state variables.
          items:
            type: string
        steps:
          type: integer
          format: int32
    Estimate:
      type: object
      description: "One measure over repeated runs. With one run, the deviation and\
        \ the interval are null."
      properties:
        count:
          type: integer
          format: int32
          description: The runs in which the measure is defined.
        high:
          type:
          - number
          - "null"
          format: double
          description: The upper end of that interval.
        low:
          type:
          - number
          - "null"
          format: double
          description: The lower end of the mean's 95% Student's t interval.
        max:
          type:
          - number
          - "null"
          format: double
        mean:
          type:
          - number
          - "null"
          format: double
        median:
          type:
          - number
          - "null"
          format: double
        min:
          type:
          - number
          - "null"
          format: double
        overflowed:
          type: integer
          format: int32
          description: The runs whose network overflowed. Each counts with the worst
            value that any run or baseline has on the problem.
        standardDeviation:
          type:
          - number
          - "null"
          format: double
          description: "The sample form, which divides by count - 1."
    Evaluation:
      type: object
      description: A network whose fitness a run needs.
      properties:
        id:
          type: string
          description: Goes back with its fitness.
        network:
          $ref: "#/components/schemas/Network"
        problem:
          type: string
          description: The name of the run's problem.
        runId:
          type: string
          format: uuid
        seed:
          type: integer
          format: int32
          description: For all that is random in the evaluation; from 0 to 2^31 -
            1.
    Example:
      type: object
      properties:
        group:
          type: string
          description: Its group or series.
        inputs:
          type: object
          additionalProperties: {}
          description: A row for the predictions endpoint. A forecast's has its lags.
        row:
          type: integer
          format: int32
          description: "The data set's row that holds the targets, counted from 0."
        targets:
          type: object
          additionalProperties: {}
          description: "The true labels or numbers, keyed as a prediction's are."
        time:
          description: "Where rows are in order of time: that of the targets, as an\
            \ ISO date or a number. With several horizons, the first's."
        times:
          type: object
          additionalProperties: {}
          description: "With several horizons: the time of each target."
    Examples:
      type: object
      description: "Examples from one part of a run's split, spread evenly over it."
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Example"
        total:
          type: integer
          format: int32
          description: How many examples the part has.
    Experiment:
      type: object
      description: "Once done, it is `cancelled` if any run was, else `failed` if\
        \ any run did, else `succeeded`."
      properties:
        createdAt:
          type: string
          format: date-time
        done:
          type: boolean
          description: Whether every run has ended.
        finishedAt:
          type: string
          format: date-time
        id:
          type: string
          format: uuid
        name:
          type: string
        progress:
          $ref: "#/components/schemas/Progress"
        spec:
          $ref: "#/components/schemas/ExperimentSpec"
          description: The resolved spec. Lists and events leave it out.
        startedAt:
          type: string
          format: date-time
        state:
          $ref: "#/components/schemas/State"
        submitted:
          type: object
          description: "The body as it was submitted, grids included. Lists and events\
            \ leave it out, and an experiment of 0.1.0 has none."
        tags:
          type: array
          items:
            type: string
    ExperimentLabels:
      type: object
      description: What can be changed of an experiment. What is left out stays.
      properties:
        name:
          type:
          - string
          - "null"
          maxLength: 200
          minLength: 1
        tags:
          type:
          - array
          - "null"
          description: They replace those that it has.
          items:
            type: string
            maxLength: 50
            minLength: 0
          maxItems: 20
          minItems: 0
    ExperimentSpec:
      type: object
      description: "Problems × arms × repetitions, at most 10,000 runs in all. A resolved\
        \ spec has every default filled in, and submitting it again gives the same\
        \ results."
      properties:
        arms:
          type: array
          items:
            $ref: "#/components/schemas/Arm"
          maxItems: 1000
          minItems: 1
        continues:
          type: string
          format: uuid
          description: "An earlier experiment. Each run that it has finished with\
            \ the same problem, arm and seed is taken over, and a long run that only\
            \ had fewer generations goes on from its end. The results are those of\
            \ a fresh submission, so the resolved spec leaves this out."
        name:
          type: string
          description: By default made from the arms and problems.
          maxLength: 200
          minLength: 1
        problems:
          type: array
          items:
            $ref: "#/components/schemas/Problem"
          maxItems: 200
          minItems: 1
        repetitions:
          type: integer
          format: int32
          default: 1
          description: How often each arm runs on each problem. All arms of one repetition
            get the same rows.
          maximum: 10000
          minimum: 1
        seed:
          type: integer
          format: int64
          description: "Decides every random choice. By default drawn at random, or\
            \ that of the experiment which this continues."
          maximum: 9007199254740991
          minimum: 0
        tags:
          type:
          - array
          - "null"
          description: Words to find it by. The resolved spec leaves them out.
          items:
            type: string
            maxLength: 50
            minLength: 0
          maxItems: 20
          minItems: 0
      required:
      - arms
      - problems
    ExternalProblem:
      type: object
      description: "A fitness that clients work out, through ask and tell."
      properties:
        external:
          $ref: "#/components/schemas/ExternalTask"
        name:
          type: string
          description: Unique in the experiment. By default `external`.
          maxLength: 200
          minLength: 1
      required:
      - external
    ExternalTask:
      type: object
      description: What the service knows of the clients' task.
      properties:
        actions:
          type:
          - array
          - "null"
          description: "What the clients make of the outputs, in order. The model\
            \ then does the same. By default each output is a number as it is."
          items:
            $ref: "#/components/schemas/OutputAction"
        inputRanges:
          type:
          - array
          - "null"
          description: "For each input, the range that the clients map to -1 to 1\
            \ before they run a network. The model then does the same."
          items:
            $ref: "#/components/schemas/InputRange"
        inputs:
          type: integer
          format: int32
          description: The number of a network's inputs.
          example: 8
          maximum: 5000
          minimum: 1
        memory:
          type: boolean
          default: false
          description: "Whether networks may have delayed connections, and so remember\
            \ an episode's earlier steps."
        noisy:
          type: boolean
          description: "Whether a fitness depends on its seed. The result is then\
            \ chosen on several seeds. By default the run finds out, by having each\
            \ new best network evaluated once more."
        outputs:
          type: integer
          format: int32
          description: The number of a network's outputs.
          example: 4
          maximum: 1000
          minimum: 1
        solvedFitness:
          type: number
          format: double
          description: The run ends as solved when a network's mean fitness is shown
            to reach this.
      required:
      - inputs
      - outputs
    FieldError:
      type: object
      description: One thing that is wrong with a request.
      properties:
        field:
          type: string
          description: "A path into the body, or a parameter's name."
          example: "arms[0].populationSize"
        message:
          type: string
    Findings:
      type: object
      description: What resolving a problem found in its data.
      properties:
        dataHash:
          type: string
          description: The data set's content hash.
        decisions:
          type: array
          description: "What was chosen from the data where the problem left it open,\
            \ why, and how to choose otherwise. Absent if nothing was."
          items:
            $ref: "#/components/schemas/Decision"
        leftOut:
          type: array
          description: "The columns that are neither inputs nor targets, and why."
          items:
            $ref: "#/components/schemas/LeftOut"
        notes:
          type: array
          description: Readings of the data that are worth a check.
          items:
            type: string
        rows:
          $ref: "#/components/schemas/ProblemRows"
    FineTuning:
      type: object
      description: "Gradient training of each generation's best children, whose genes\
        \ take on the trained weights where that lowers their cost. Off unless given;\
        \ {} turns it on."
      properties:
        children:
          type: integer
          format: int32
          default: 5
          description: How many children are trained in each generation.
          maximum: 10000
          minimum: 1
        epochs:
          type: integer
          format: int32
          default: 20
          description: The epochs of RProp that each of them gets.
          maximum: 10000
          minimum: 1
    Frame:
      type: object
      properties:
        action:
          type: number
          format: float
        observation:
          type: array
          items:
            type: number
            format: float
        reward:
          type: number
          format: float
        state:
          type: array
          items:
            type: number
            format: float
    FrontModel:
      type: object
      properties:
        bytes:
          type: integer
          format: int32
          description: "What its weights, biases and wiring take in C, as maxBytes\
            \ counts them."
        connections:
          type: integer
          format: int32
        estimatedError:
          type:
          - number
          - "null"
          format: double
          description: "Where the algorithm cross-validates: the error that it expects\
            \ on unseen rows, worked out without the test rows. Choose from the front\
            \ by this."
        hiddenNeurons:
          type: integer
          format: int32
        inputs:
          type: integer
          format: int32
          description: How many of them there are.
        inputsUsed:
          type: array
          description: The cells of a row that the network reads. A result of 0.1.0
            has them in its model alone.
          items:
            type: string
        modelId:
          type: string
          format: uuid
        operations:
          type: integer
          format: int32
          description: "For one prediction: one for each connection and each neuron."
        test:
          $ref: "#/components/schemas/Score"
        train:
          $ref: "#/components/schemas/Score"
        validation:
          $ref: "#/components/schemas/Score"
    FunctionCounts:
      type: object
      description: "How many neurons use each function. Hidden and output neurons\
        \ count, unless no output depends on them."
      properties:
        nodeFunctions:
          type: object
          additionalProperties:
            type: integer
            format: int32
        weightFunctions:
          type: object
          additionalProperties:
            type: integer
            format: int32
    Generalisation:
      type: object
      description: "Relative generalisation capacity: per generation, the runs' mean\
        \ training error over their mean test error; then the mean over generations."
      properties:
        generations:
          type: integer
          format: int32
          description: "The generations in the mean, generation 0 included."
        generationsLeftOut:
          type: integer
          format: int32
          description: Those whose mean test error is zero or undefined.
        value:
          type:
          - number
          - "null"
          format: double
    Generation:
      type: object
      description: "The measures that the problem and the algorithm take of one generation.\
        \ Errors and size are those of the best network so far. An undefined number,\
        \ such as the error on no rows, is null."
      properties:
        bestCost:
          type:
          - number
          - "null"
          format: double
          description: The lowest cost in the population.
        bestFitness:
          type:
          - number
          - "null"
          format: double
          description: The highest fitness in the population.
        connections:
          type:
          - integer
          - "null"
          format: int64
          description: "Those of the best network, biases not counted."
        diversity:
          type:
          - number
          - "null"
          format: double
          description: "How far the population's genes lie apart, in the method's\
            \ own units; 0 if all are alike."
        evaluations:
          type:
          - integer
          - "null"
          format: int64
          description: "The networks that the method has asked to have evaluated since\
            \ the run began, cached or not."
        generation:
          type: integer
          format: int32
          description: 0 is the first population.
        hiddenNeurons:
          type:
          - integer
          - "null"
          format: int64
          description: Those of the best network.
        layerChange:
          type: array
          description: "For each layer from the inputs on, the mean absolute change\
            \ of the best solution's parameters."
          items:
            type: number
            format: float
        meanCost:
          type:
          - number
          - "null"
          format: double
          description: The mean of the population's finite costs.
        meanFitness:
          type:
          - number
          - "null"
          format: double
          description: "The mean fitness of the population, failed evaluations left\
            \ out."
        overflowed:
          type:
          - integer
          - "null"
          format: int64
          description: "The generation's networks whose outputs overflowed, or whose\
            \ evaluation failed."
        species:
          type:
          - integer
          - "null"
          format: int64
          description: The groups of like networks into which the population falls.
        testError:
          type:
          - number
          - "null"
          format: double
          description: The error rate or NRMS of the best network so far on the test
            rows.
        testFitness:
          type:
          - number
          - "null"
          format: double
          description: The fitness of the best network so far in the test episodes.
        trainError:
          type:
          - number
          - "null"
          format: double
          description: The error rate or NRMS of the best network so far on the training
            rows.
        trainFitness:
          type:
          - number
          - "null"
          format: double
          description: The fitness of the best network so far in the episodes that
            chose it.
        validationError:
          type:
          - number
          - "null"
          format: double
          description: The error rate or NRMS of the best network so far on the validation
            rows.
    Group:
      type: object
      description: "One arm on one problem, with an estimate for each measure that\
        \ the problem has. One that no run has, such as kappa for numbers, has a count\
        \ of 0."
      properties:
        arm:
          type: string
        baseline:
          $ref: "#/components/schemas/GroupBaseline"
        beatsBaseline:
          type:
          - boolean
          - "null"
          description: "Whether it is better than the baseline in the main measure,\
            \ by more than chance. Null where there is no baseline."
        bestRun:
          $ref: "#/components/schemas/BestRun"
        bytes:
          $ref: "#/components/schemas/Estimate"
          description: "What its weights, biases and wiring take in C."
        connections:
          $ref: "#/components/schemas/Estimate"
          description: "Those of the best network, biases not counted."
        cpuSeconds:
          $ref: "#/components/schemas/Estimate"
          description: The processor time of all threads that worked on the run.
        estimatedError:
          $ref: "#/components/schemas/Estimate"
          description: "The error that cross-validation expects on unseen rows, worked\
            \ out without the test rows."
        evaluations:
          $ref: "#/components/schemas/Estimate"
          description: "The networks that the method has asked to have evaluated since\
            \ the run began, cached or not."
        evaluationsToSolve:
          $ref: "#/components/schemas/Estimate"
          description: The evaluations that a run took to solve its task; null if
            it did not.
        functions:
          $ref: "#/components/schemas/FunctionCounts"
          description: Summed over the runs' final networks.
        hiddenNeurons:
          $ref: "#/components/schemas/Estimate"
          description: Those of the best network.
        inputs:
          $ref: "#/components/schemas/Estimate"
          description: The cells of a row that the network reads.
        layerChange:
          $ref: "#/components/schemas/LayerChange"
          description: Null where the algorithm has no layers.
        mainMeasure:
          type: string
          description: "The measure that says most, such as `testError` or `testFitness`."
        notes:
          type: array
          description: "What a reader of its figures must know, in words."
          items:
            type: string
        operations:
          $ref: "#/components/schemas/Estimate"
          description: "For one prediction: a multiply-add for each connection, and\
            \ a function for each neuron."
        overflowedRuns:
          type: integer
          format: int32
          description: Those of them whose network overflowed on validation or test
            cases.
        problem:
          type: string
        relativeGeneralisationCapacity:
          $ref: "#/components/schemas/Generalisation"
        runs:
          type: integer
          format: int32
          description: "The runs that it covers, which are those that have succeeded."
        sameTestRows:
          type: boolean
          description: Whether all repetitions test on the same rows. Intervals and
            p-values then cover only the seed's noise.
        solved:
          $ref: "#/components/schemas/Estimate"
          description: Whether the run solved its task. A summary's mean is the share
            of runs that did.
        steps:
          $ref: "#/components/schemas/Estimate"
          description: Those of all the episodes that the search simulated.
        targets:
          type: array
          description: "With several targets or horizons, each by itself."
          items:
            $ref: "#/components/schemas/GroupTarget"
        testAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        testAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        testAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        testBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        testError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        testF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        testFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        testGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        testKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        testLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        testMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        testMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        testR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        testRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        totalRuns:
          type: integer
          format: int32
        trainAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        trainAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        trainAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        trainBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        trainError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        trainF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        trainFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        trainGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        trainKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        trainLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        trainMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        trainMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        trainR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        trainRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        validationAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        validationAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        validationAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        validationBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        validationError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        validationF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        validationFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        validationGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        validationKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        validationLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        validationMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        validationMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        validationR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        validationRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
    GroupBaseline:
      type: object
      description: The same measures for the best trivial rule.
      properties:
        name:
          type: string
        runsAhead:
          type: integer
          format: int32
          description: The runs that beat it by more than the luck of their rows.
        testAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        testAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        testAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        testBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        testError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        testF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        testFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        testGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        testKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        testLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        testMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        testMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        testR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        testRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        trainAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        trainAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        trainAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        trainBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        trainError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        trainF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        trainFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        trainGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        trainKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        trainLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        trainMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        trainMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        trainR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        trainRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        validationAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        validationAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        validationAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        validationBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        validationError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        validationF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        validationFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        validationGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        validationKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        validationLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        validationMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        validationMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        validationR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        validationRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
    GroupTarget:
      type: object
      properties:
        baseline:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/Estimate"
          description: The trivial rule's measures.
        target:
          type: string
        testAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        testAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        testAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        testBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        testError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        testF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        testFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        testGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        testKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        testLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        testMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        testMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        testR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        testRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        trainAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        trainAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        trainAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        trainBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        trainError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        trainF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        trainFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        trainGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        trainKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        trainLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        trainMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        trainMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        trainR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        trainRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
        validationAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: 1 - error."
        validationAuc:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        validationAveragePrecision:
          $ref: "#/components/schemas/Estimate"
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        validationBalancedAccuracy:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: the mean recall of the labels that the rows have."
        validationError:
          $ref: "#/components/schemas/Estimate"
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        validationF1:
          $ref: "#/components/schemas/Estimate"
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        validationFitness:
          $ref: "#/components/schemas/Estimate"
          description: In the task's own units.
        validationGeneralisation:
          $ref: "#/components/schemas/Estimate"
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        validationKappa:
          $ref: "#/components/schemas/Estimate"
          description: "For classes: Cohen's kappa."
        validationLogLoss:
          $ref: "#/components/schemas/Estimate"
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        validationMae:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the mean absolute error, in its units."
        validationMaxError:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the largest absolute error, in its units."
        validationR2:
          $ref: "#/components/schemas/Estimate"
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        validationRmse:
          $ref: "#/components/schemas/Estimate"
          description: "For a number: the root mean squared error, in its units."
    Importance:
      type: object
      description: "How much worse a model does on rows that it has not learned, when\
        \ one input is shuffled among them."
      properties:
        items:
          type: array
          description: "One for each input, largest first. One that the network does\
            \ not read has 0."
          items:
            $ref: "#/components/schemas/InputImportance"
        measure:
          type: string
          description: The measure that gets worse.
        part:
          type: string
          enum:
          - train
          - validation
          - test
        rows:
          type: integer
          format: int32
          description: "Those of the part, thinned evenly where there are many."
        shuffles:
          type: integer
          format: int32
          description: How often each input was shuffled.
        unshuffled:
          type: number
          format: double
          description: Its value with nothing shuffled.
    Input:
      discriminator:
        mapping:
          binary: "#/components/schemas/BinaryInput"
          cycle: "#/components/schemas/CycleInput"
          elapsed: "#/components/schemas/ElapsedInput"
          lookup: "#/components/schemas/LookupInput"
          number: "#/components/schemas/NumberInput"
          oneHot: "#/components/schemas/OneHotInput"
          weekday: "#/components/schemas/WeekdayInput"
        propertyName: type
      oneOf:
      - $ref: "#/components/schemas/NumberInput"
      - $ref: "#/components/schemas/BinaryInput"
      - $ref: "#/components/schemas/OneHotInput"
      - $ref: "#/components/schemas/LookupInput"
      - $ref: "#/components/schemas/WeekdayInput"
      - $ref: "#/components/schemas/CycleInput"
      - $ref: "#/components/schemas/ElapsedInput"
    InputImportance:
      type: object
      properties:
        column:
          type: string
          description: As in `inputsUsed`.
        high:
          type: number
          format: double
        importance:
          type: number
          format: double
          description: The mean over the shuffles. Null if one made the network overflow.
        low:
          type: number
          format: double
          description: "The lower end of its 95% interval, which covers the luck of\
            \ the shuffles."
    InputRange:
      type: object
      properties:
        high:
          type: number
          format: double
        low:
          type: number
          format: double
      required:
      - high
      - low
    LayerChange:
      type: object
      description: How much the best solution's parameters change in a generation.
      properties:
        layers:
          type: array
          description: "For each connection layer from the inputs on, over the runs'\
            \ means from generation 1."
          items:
            $ref: "#/components/schemas/Estimate"
        layersDiffer:
          type:
          - boolean
          - "null"
          description: "Whether p is below 0.05: the diversity paper's \"D\", as against\
            \ \"s\"."
        pValue:
          type:
          - number
          - "null"
          format: double
          description: Friedman's test of whether the layers differ within runs. Null
            with one run or layer.
    LearningCurve:
      type: object
      description: A band for each measure. A part with no rows has null for its error.
      properties:
        bestCost:
          $ref: "#/components/schemas/Band"
          description: The lowest cost in the population.
        bestFitness:
          $ref: "#/components/schemas/Band"
          description: The highest fitness in the population.
        connections:
          $ref: "#/components/schemas/Band"
          description: "Those of the best network, biases not counted."
        diversity:
          $ref: "#/components/schemas/Band"
          description: "How far the population's genes lie apart, in the method's\
            \ own units; 0 if all are alike."
        evaluations:
          $ref: "#/components/schemas/Band"
          description: "The networks that the method has asked to have evaluated since\
            \ the run began, cached or not."
        hiddenNeurons:
          $ref: "#/components/schemas/Band"
          description: Those of the best network.
        meanCost:
          $ref: "#/components/schemas/Band"
          description: The mean of the population's finite costs.
        meanFitness:
          $ref: "#/components/schemas/Band"
          description: "The mean fitness of the population, failed evaluations left\
            \ out."
        overflowed:
          $ref: "#/components/schemas/Band"
          description: "The generation's networks whose outputs overflowed, or whose\
            \ evaluation failed."
        species:
          $ref: "#/components/schemas/Band"
          description: The groups of like networks into which the population falls.
        testError:
          $ref: "#/components/schemas/Band"
          description: The error rate or NRMS of the best network so far on the test
            rows.
        testFitness:
          $ref: "#/components/schemas/Band"
          description: The fitness of the best network so far in the test episodes.
        trainError:
          $ref: "#/components/schemas/Band"
          description: The error rate or NRMS of the best network so far on the training
            rows.
        trainFitness:
          $ref: "#/components/schemas/Band"
          description: The fitness of the best network so far in the episodes that
            chose it.
        validationError:
          $ref: "#/components/schemas/Band"
          description: The error rate or NRMS of the best network so far on the validation
            rows.
        x:
          type: array
          description: "Generations or evaluations, evenly spaced from first to last."
          items:
            type: integer
            format: int64
    LearningCurves:
      type: object
      description: One arm's mean errors or fitness on one problem as its runs went
        on. A run that ended sooner counts with its last values from there on.
      properties:
        arm:
          type: string
        byEvaluations:
          $ref: "#/components/schemas/LearningCurve"
        byGeneration:
          $ref: "#/components/schemas/LearningCurve"
        cancelled:
          type: boolean
          description: "Whether they are those of cancelled runs, since no others\
            \ have any."
        problem:
          type: string
        provisional:
          type: boolean
          description: "True until one has succeeded. The curves are then those of\
            \ the runs under way, as far as all of them have come."
        runs:
          type: integer
          format: int32
          description: The runs in every point's mean.
    LeftOut:
      type: object
      properties:
        column:
          type: string
        reason:
          type: string
    ListedModel:
      type: object
      description: The model that a run ended with.
      properties:
        arm:
          type: string
        connections:
          type: integer
          format: int32
        createdAt:
          type: string
          format: date-time
        experimentId:
          type: string
          format: uuid
        front:
          type: array
          description: "The models of the run's front, smallest first."
          items:
            type: string
            format: uuid
        hiddenNeurons:
          type: integer
          format: int32
        id:
          type: string
          format: uuid
        problem:
          type: string
        repetition:
          type: integer
          format: int32
        runId:
          type: string
          format: uuid
        test:
          type:
          - object
          - "null"
          description: The plain measures of its test score.
    LookupInput:
      type: object
      description: The few inputs that `values` lists for the cell's category. All
        are 0 for a missing cell or any other category.
      properties:
        categories:
          type: array
          items:
            type: string
        column:
          type: string
        lag:
          type:
          - integer
          - "null"
          format: int32
        type:
          type: string
          enum:
          - lookup
        values:
          type: array
          items:
            type: array
            items:
              type: number
              format: float
      required:
      - type
    MeanRank:
      type: object
      properties:
        arm:
          type: string
        meanRank:
          type: number
          format: double
    MeanRanks:
      type: object
      description: "The arms' mean ranks across problems, best first."
      properties:
        arms:
          type: array
          items:
            $ref: "#/components/schemas/MeanRank"
        measure:
          type: string
        pValue:
          type:
          - number
          - "null"
          format: double
          description: Friedman's test of whether the arms differ. Null with one problem
            or arm.
        problems:
          type: integer
          format: int32
          description: "Those in the mean, which are the problems on which every arm\
            \ has a value."
    Measure:
      type: object
      description: "What a named number means, and how to show it."
      properties:
        description:
          type: string
        direction:
          type: string
          description: Which way is better.
          enum:
          - lower
          - higher
          - neither
        label:
          type: string
        measure:
          type: string
          description: Its name in the list of all measures.
        name:
          type: string
          description: "As in JSON and CSV files, such as `auc` in a score and `testAuc`\
            \ in a summary."
        part:
          type:
          - string
          - "null"
          description: "The part that it is taken on, if its name has one."
        scopes:
          type: array
          description: "Where it is taken: in a part's `score`, once for a `run`,\
            \ or for each `generation`. A `curve` is among a study's default curves."
          items:
            type: string
            enum:
            - score
            - run
            - generation
            - curve
        unit:
          type: string
          description: A `share` lies from 0 to 1. `target` is the target column's
            own unit.
          enum:
          - number
          - share
          - target
          - seconds
          - count
          - list
    Measures:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Measure"
    MemeticArm:
      type: object
      description: "The recommended way to a good, small model: evolution of structure\
        \ and functions, joined with gradient training, or an evolution strategy where\
        \ there is no gradient. It needs no tuning, and keeps the front of error against\
        \ size."
      properties:
        algorithm:
          type: string
          enum:
          - memetic
        effort:
          type: number
          format: double
          default: 1
          description: "Multiplies the work, which follows from the problem's size:\
            \ 4 takes about four times as long as 1."
          maximum: 100
          minimum: 0.001
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        learnValidationRows:
          type: boolean
          default: true
          description: "Whether the validation rows are learned too. The search cross-validates\
            \ by itself, so it needs none. With true, no validation error is reported,\
            \ and estimatedError takes its place."
        maxBytes:
          type: integer
          format: int32
          description: "The most bytes that their weights, biases and wiring may take\
            \ in C: 6 for a connection, 10 for a neuron and 4 for an input. By default\
            \ any number."
          minimum: 1
        maxConnections:
          type: integer
          format: int32
          description: "The most connections that the result and its front may have.\
            \ By default 200 for each input and output, and on a table at least 1,000."
          maximum: 10000000
          minimum: 1
        maxInputs:
          type: integer
          format: int32
          description: "The most columns that they may read, counted as in inputsUsed.\
            \ By default any number."
          minimum: 1
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        nodeFunctions:
          type:
          - array
          - "null"
          description: The functions that hidden neurons choose from. By default all.
          items:
            type: string
            enum:
            - rectifier
            - tanh
            - gaussian
            - sine
            - sigmoid
            - elliott
            - identityPlusBias
          maxItems: 32
          minItems: 1
        stop:
          $ref: "#/components/schemas/StopRules"
        without:
          type:
          - array
          - "null"
          description: "Ingredients to leave out, for an ablation study. By default\
            \ none."
          items:
            type: string
            enum:
            - committee
            - forest
            - ramps
            - levenbergMarquardt
            - inheritance
            - slopes
            - weightDecay
            - inputFocus
            - guidedPruning
            - growth
          maxItems: 32
          minItems: 0
      required:
      - algorithm
    MissingDataset:
      type: object
      properties:
        dataset:
          type: string
          description: The name to upload it under.
        howToAdd:
          type: string
        reason:
          type: string
          description: Why it cannot be used now.
    MlpArm:
      type: object
      description: "The baseline: a fixed layered network trained by its gradient.\
        \ The result is the generation best on the validation rows, or the last where\
        \ there are none."
      properties:
        activation:
          type: string
          default: logistic
          description: The hidden neurons' activation. Outputs are logistic for classes
            and linear for numbers.
          enum:
          - identity
          - identityPlusBias
          - bsb
          - elliott
          - tanh
          - tanhXdiv2
          - logistic
          - sigmoid
          - gaussian
          - thresholdedGaussian
          - sine
          - rectifier
        algorithm:
          type: string
          enum:
          - mlp
        batchSize:
          type: integer
          format: int32
          default: 128
          description: The rows in each of Adam's mini-batches.
          maximum: 1000000
          minimum: 1
        crossEntropy:
          type: boolean
          default: false
          description: "Whether classes are learned by cross-entropy, which makes\
            \ their scores probabilities, and not by squared error."
        epochs:
          type: integer
          format: int32
          default: 1000
          description: How many passes over the training rows are made.
          maximum: 10000000
          minimum: 1
        epochsPerGeneration:
          type: integer
          format: int32
          description: "How many epochs pass between two scorings. By default a hundredth\
            \ of the epochs, and at least 10."
          maximum: 10000000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        hiddenLayers:
          type:
          - array
          - "null"
          description: "The width of each hidden layer; [] is a linear model. By default\
            \ [10]."
          items:
            type: integer
            format: int32
            maximum: 10000
            minimum: 1
          maxItems: 100
          minItems: 0
        initialStep:
          type: number
          format: double
          default: "0.1"
          description: RProp's first step.
          maximum: 1000
          minimum: 0.000001
        initialWeightRange:
          type: number
          format: double
          default: 1
          description: Weights and biases start uniform between minus and plus this.
          maximum: 100
          minimum: 0.000001
        learningRate:
          type: number
          format: double
          default: "0.02"
          description: "Adam's highest rate, from which it falls to 0 at the last\
            \ epoch."
          maximum: 10
          minimum: 0.000001
        maxStep:
          type: number
          format: double
          default: 50
          description: RProp's largest step.
          maximum: 1000
          minimum: 0.000001
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        stop:
          $ref: "#/components/schemas/StopRules"
        trainer:
          type: string
          default: rprop
          description: "rprop; adam, on mini-batches, for large tables; or levenbergMarquardt,\
            \ for exact fits by networks of at most 1,000 weights and biases."
          enum:
          - rprop
          - adam
          - levenbergMarquardt
        weightDecay:
          type: number
          format: double
          default: 0
          description: "Adds half this times the sum of squared weights to the loss,\
            \ which is summed over rows."
          maximum: 1000000
          minimum: 0
      required:
      - algorithm
    Model:
      type: object
      description: "All that it takes to predict from raw rows, and where it came\
        \ from."
      properties:
        formatVersion:
          type: integer
          format: int32
          description: Rises when a reader of the previous version would compute something
            else.
        id:
          type: string
          format: uuid
        inputsUsed:
          type: array
          description: "The cells of a row that the answer depends on, in the order\
            \ that C and tensors take them."
          items:
            type: string
        network:
          $ref: "#/components/schemas/Network"
        preprocessing:
          $ref: "#/components/schemas/Preprocessing"
        provenance:
          $ref: "#/components/schemas/Provenance"
        runId:
          type: string
          format: uuid
    NeatArm:
      type: object
      description: "NEAT (Stanley and Miikkulainen 2002): grows networks from the\
        \ smallest, and protects new structure in species. The defaults are those\
        \ of the paper's smaller populations."
      properties:
        addConnectionRate:
          type: number
          format: double
          default: "0.05"
          description: The chance that a child gets a new connection.
          maximum: 1
          minimum: 0
        addNeuronRate:
          type: number
          format: double
          default: "0.03"
          description: The chance that a child gets a new neuron.
          maximum: 1
          minimum: 0
        algorithm:
          type: string
          enum:
          - neat
        compatibilityThreshold:
          type: number
          format: double
          default: 3
          description: "The distance below which a network joins a species: the paper's\
            \ δt."
          maximum: 1000000
          minimum: 0.001
        crossoverRate:
          type: number
          format: double
          default: "0.75"
          description: The chance that a child has two parents.
          maximum: 1
          minimum: 0
        delayedShare:
          type: number
          format: double
          default: "0.5"
          description: "Where a problem goes step by step: the chance that a new connection\
            \ is delayed, which gives a network memory."
          maximum: 1
          minimum: 0
        generations:
          type: integer
          format: int32
          default: 300
          description: "How many generations follow generation 0, the first population."
          maximum: 100000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        mutationPower:
          type: number
          format: double
          default: "2.5"
          description: "A weight moves by up to this much, or is drawn anew within\
            \ it."
          maximum: 100
          minimum: 0
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        populationSize:
          type: integer
          format: int32
          default: 150
          description: How many networks each generation has.
          maximum: 10000
          minimum: 2
        stagnation:
          type: integer
          format: int32
          default: 15
          description: A species that has not improved for so many generations has
            no children.
          maximum: 100000
          minimum: 1
        stop:
          $ref: "#/components/schemas/StopRules"
        structureCoefficient:
          type: number
          format: double
          default: 1
          description: "What each gene that only one of two networks has adds to their\
            \ distance: c1 and c2."
          maximum: 1000
          minimum: 0
        survivalShare:
          type: number
          format: double
          default: "0.2"
          description: The best share of each species that may be parents.
          maximum: 1
          minimum: 0
        weightCoefficient:
          type: number
          format: double
          default: "0.4"
          description: "The factor on the mean difference of their common weights:\
            \ c3."
          maximum: 1000
          minimum: 0
        weightMutationRate:
          type: number
          format: double
          default: "0.8"
          description: The chance that a child's weights mutate.
          maximum: 1
          minimum: 0
      required:
      - algorithm
    NetgenArm:
      type: object
      description: "netGEN: a genetic algorithm chooses structure, activations and\
        \ RProp's parameters. Each network is trained on the training rows and judged\
        \ on the validation rows."
      properties:
        activations:
          type:
          - array
          - "null"
          description: "The activations that fixedTop and fixedNon choose from. By\
            \ default the paper's seven: logistic, identity, identityPlusBias, bsb,\
            \ elliott, tanh and tanhXdiv2."
          items:
            type: string
            enum:
            - identity
            - identityPlusBias
            - bsb
            - elliott
            - tanh
            - tanhXdiv2
            - logistic
            - sigmoid
            - gaussian
            - thresholdedGaussian
            - sine
            - rectifier
          maxItems: 32
          minItems: 1
        algorithm:
          type: string
          enum:
          - netgen
        complexityWeight:
          type: number
          format: double
          default: "0.01"
          description: The share of the fitness that rewards few connections; the
            rest rewards low validation error.
          maximum: 1
          minimum: 0
        crossoverRate:
          type: number
          format: double
          default: "0.6"
          description: The chance that a pair of parents is crossed at two points.
          maximum: 1
          minimum: 0
        finalEpochs:
          type: integer
          format: int32
          default: 0
          description: "Trains the best network on, in up to 20 further generations,\
            \ until it has had at least this many epochs in all. The result is then\
            \ that network, better or not. 0 is off."
          maximum: 10000000
          minimum: 0
        generations:
          type: integer
          format: int32
          default: 50
          description: "How many generations follow generation 0, the first population."
          maximum: 100000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        hiddenLayers:
          type:
          - array
          - "null"
          description: "The hidden layers of the standard net. Their sum is the most\
            \ hidden neurons that an evolved structure may use. By default [16]."
          items:
            type: integer
            format: int32
            maximum: 10000
            minimum: 1
          maxItems: 100
          minItems: 0
        initialDensity:
          type: number
          format: double
          default: "0.8"
          description: The chance that a neuron marker or a connection is on in the
            first population.
          maximum: 1
          minimum: 0
        initialStepLimit:
          type: number
          format: double
          default: 1
          description: The largest first step of RProp that evolution may choose.
          maximum: 1000
          minimum: 0.001
        initialWeightRange:
          type: number
          format: double
          default: 1
          description: Weights and biases start uniform between minus and plus this.
          maximum: 100
          minimum: 0.000001
        maxEpochs:
          type: integer
          format: int32
          default: 1000
          description: The most epochs that evolution may give a network.
          maximum: 10000000
          minimum: 1
        maxStepLimit:
          type: number
          format: double
          default: 50
          description: The highest cap on RProp's steps that evolution may choose.
          maximum: 1000
          minimum: 0.001
        mode:
          type: string
          default: fixedNon
          description: "What stays fixed: the whole net, its topology, its activations,\
            \ or none of them."
          enum:
          - fixedNet
          - fixedTop
          - fixedAct
          - fixedNon
        mutationsPerChromosome:
          type: number
          format: double
          default: 1
          description: "How many bits of a chromosome flip on average: each flips\
            \ with this chance over the length."
          maximum: 1000000
          minimum: 0
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        populationSize:
          type: integer
          format: int32
          default: 50
          description: How many individuals each generation has.
          maximum: 10000
          minimum: 2
        stop:
          $ref: "#/components/schemas/StopRules"
        tournamentSize:
          type: integer
          format: int32
          default: 2
          description: How many individuals compete to become a parent.
          maximum: 10000
          minimum: 1
      required:
      - algorithm
    Network:
      type: object
      description: "A graph of neurons. Nodes are numbered from 0: the inputs, then\
        \ the neurons in this order."
      properties:
        inputs:
          type: integer
          format: int32
        logits:
          type: boolean
          description: "Whether class outputs are log-odds, so that scores are probabilities."
        neurons:
          type: array
          items:
            $ref: "#/components/schemas/Neuron"
        outputs:
          type: integer
          format: int32
          description: The last this many neurons are the outputs.
    Neuron:
      type: object
      properties:
        bias:
          type: number
          format: float
        delays:
          type: array
          description: "Only if the neuron has a delayed connection, one for each\
            \ source: 0 reads the node's value of this step, and 1 that of the step\
            \ before, which at an episode's first step is 0."
          items:
            type: integer
            format: int32
        nodeFunction:
          type: string
          enum:
          - identity
          - identityPlusBias
          - bsb
          - elliott
          - tanh
          - tanhXdiv2
          - logistic
          - sigmoid
          - gaussian
          - thresholdedGaussian
          - sine
          - rectifier
        shape:
          type: number
          format: float
          description: The node function's parameter c.
        sources:
          type: array
          description: "The nodes that it reads, each earlier than itself unless it\
            \ is delayed."
          items:
            type: integer
            format: int32
        weightFunction:
          type: string
          enum:
          - innerProduct
          - euclideanDistance
          - product
          - subtractive
          - standardDeviation
          - minimum
          - maximum
        weights:
          type: array
          description: One for each source.
          items:
            type: number
            format: float
    NumberInput:
      type: object
      description: "One input: (x - center) * factor in double precision, held within\
        \ ±1000 and rounded to a float. A missing x is `fill`. A column that was constant\
        \ in the training rows has factor 0. `min` and `max` are the training rows'\
        \ range, which plays no part in the coding. With an `anchor`, x is the relative\
        \ value, and is missing if any cell that it takes is."
      properties:
        anchor:
          $ref: "#/components/schemas/Anchor"
        center:
          type: number
          format: double
        column:
          type: string
        factor:
          type: number
          format: double
        fill:
          type: number
          format: double
        lag:
          type:
          - integer
          - "null"
          format: int32
        max:
          type:
          - number
          - "null"
          format: double
        min:
          type:
          - number
          - "null"
          format: double
        type:
          type: string
          enum:
          - number
      required:
      - type
    NumberProfile:
      type: object
      properties:
        deviation:
          type: number
          format: double
          description: The population's standard deviation.
        max:
          type: number
          format: double
        mean:
          type: number
          format: double
        min:
          type: number
          format: double
        order:
          type: string
          description: "Present if each value is above, or each below, the one before."
          enum:
          - rising
          - falling
        unit:
          type: string
          description: "The sign or unit that was taken off the numbers, such as %\
            \ or $."
        whole:
          type: boolean
          description: Whether all values are whole numbers.
    NumberTarget:
      type: object
      description: "One output; the prediction is mean + deviation * output. With\
        \ an `anchor`, that is the relative value: the prediction is base + scale\
        \ times it. `horizon` is present where a forecast has several. With `min`\
        \ and `max`, the prediction is held within them."
      properties:
        anchor:
          $ref: "#/components/schemas/Anchor"
        column:
          type: string
        deviation:
          type: number
          format: double
        horizon:
          type:
          - integer
          - "null"
          format: int32
        max:
          type:
          - number
          - "null"
          format: double
        mean:
          type: number
          format: double
        min:
          type:
          - number
          - "null"
          format: double
        type:
          type: string
          enum:
          - number
      required:
      - type
    OneHotInput:
      type: object
      description: "One input per category: 1 for the cell's and 0 for the others.\
        \ All are 0 for a missing cell or any other category."
      properties:
        categories:
          type: array
          items:
            type: string
        column:
          type: string
        lag:
          type:
          - integer
          - "null"
          format: int32
        type:
          type: string
          enum:
          - oneHot
      required:
      - type
    OutputAction:
      type: object
      description: "A choice, a number in a range, or with no field a number as it\
        \ is."
      properties:
        choices:
          type:
          - array
          - "null"
          description: "Each has an output, and the largest wins."
          items:
            type: integer
            format: int32
          maxItems: 1000
          minItems: 2
        high:
          type: number
          format: double
          description: The action at an output of 1 or more.
        low:
          type: number
          format: double
          description: The action at an output of -1 or less.
    OwnProblem:
      type: object
      description: The problem that a built-in data set or a PROBEN1 file brings with
        it.
      properties:
        classes:
          type: boolean
          description: Whether the targets are classes rather than numbers.
        ordered:
          type: boolean
          description: "Whether the rows are windows of one series, which a split\
            \ must keep in order."
        split:
          $ref: "#/components/schemas/OwnSplit"
        targets:
          type: array
          items:
            type: string
    OwnSplit:
      type: object
      description: "The rows of each part, which follow each other in the table. Where\
        \ each part has as many rows as the table, all rows are in every part."
      properties:
        test:
          type: integer
          format: int32
        train:
          type: integer
          format: int32
        validation:
          type: integer
          format: int32
    PageDataset:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Dataset"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PageDatasetRow:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/DatasetRow"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PageExperiment:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Experiment"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PageGeneration:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Generation"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PageListedModel:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ListedModel"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PagePreset:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Preset"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    PageRun:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Run"
        nextPageToken:
          type: string
          description: Pass it as pageToken to get the next page. Absent on the last
            page.
    Place:
      type: object
      properties:
        arm:
          type: string
        mean:
          type:
          - number
          - "null"
          format: double
          description: Null for an arm that never solved the task.
        rank:
          type: number
          format: double
          description: From 1. Arms that tie share the mean of their ranks.
    Prediction:
      type: object
      description: "With several targets, `value`, `scores`, `low` and `high` are\
        \ each an object keyed by the target's column, and with several horizons by\
        \ such as `sales_h12`."
      properties:
        group:
          type: string
          description: "For rows sent as several series: the one that is forecast."
        high:
          description: "With `interval`: its upper end."
        kept:
          type: object
          additionalProperties: {}
          description: "With `keep`: those cells of the row, as they were sent."
        low:
          description: "With `interval`: its lower end."
        scores:
          description: "For classes, by label: probabilities if the network has `logits`,\
            \ and else its raw outputs."
        time:
          description: "For rows sent as a series with their times: the time that\
            \ is forecast, as an ISO date or a number. With several horizons, the\
            \ first's."
        times:
          type: object
          additionalProperties: {}
          description: "With several horizons: the time of each, keyed as `value`\
            \ is."
        value:
          description: "The label as the file had it, or a number in the target's\
            \ units. Null where the network's output is not finite, or a cell that\
            \ an anchor needs is missing."
    PredictionRequest:
      type: object
      properties:
        rows:
          type: array
          description: Each row's cells by column name.
          items:
            type: object
            additionalProperties: {}
    Predictions:
      type: object
      properties:
        predictions:
          type: array
          items:
            $ref: "#/components/schemas/Prediction"
        warnings:
          type: array
          description: Such as categories that the training rows did not have.
          items:
            type: string
    Preprocessing:
      type: object
      description: "How raw rows become a network's inputs, and its outputs become\
        \ predictions. Everything but the labels is fitted on training rows only."
      properties:
        inputs:
          type: array
          description: Each gives the next one or more of the network's inputs.
          items:
            $ref: "#/components/schemas/Input"
        series:
          $ref: "#/components/schemas/Series"
          description: Present for a forecast.
        source:
          $ref: "#/components/schemas/Source"
        targets:
          type: array
          description: Each takes the next one or more of the network's outputs.
          items:
            $ref: "#/components/schemas/Target"
    Preset:
      type: object
      description: A study that is ready to submit.
      properties:
        description:
          type: string
        missing:
          type: array
          description: Data sets that it leaves out until they are uploaded.
          items:
            $ref: "#/components/schemas/MissingDataset"
        name:
          type: string
        runs:
          type: integer
          format: int32
          description: How many runs it makes as things stand.
    Problem:
      description: "What the networks are for. Its kind shows in which one it has\
        \ of `dataset`, `environment`, `external`."
      oneOf:
      - $ref: "#/components/schemas/TableProblem"
      - $ref: "#/components/schemas/EnvironmentProblem"
      - $ref: "#/components/schemas/ExternalProblem"
    ProblemDetails:
      type: object
      description: RFC 9457 problem details.
      properties:
        detail:
          type: string
        errors:
          type: array
          description: Each field of the request that is wrong.
          items:
            $ref: "#/components/schemas/FieldError"
        status:
          type: integer
          format: int32
        title:
          type: string
    ProblemRows:
      type: object
      description: "The rows of each part, and those in none. With groups or folds,\
        \ the parts differ somewhat from run to run."
      properties:
        test:
          type: integer
          format: int32
        train:
          type: integer
          format: int32
        validation:
          type: integer
          format: int32
        withoutHistory:
          type: integer
          format: int32
          description: Rows of a forecast left out because too little is known before
            them.
        withoutTarget:
          type: integer
          format: int32
          description: Rows left out because a target is missing.
    Progress:
      type: object
      description: "An experiment's runs by state, and how far they have come."
      properties:
        cancelled:
          type: integer
          format: int32
        failed:
          type: integer
          format: int32
        fraction:
          type: number
          format: double
          description: "From 0 to 1. Each run has an equal share, which it fills generation\
            \ by generation."
        queued:
          type: integer
          format: int32
        running:
          type: integer
          format: int32
        secondsLeft:
          type:
          - number
          - "null"
          format: double
          description: An estimate from the pace so far; null until there is one.
        succeeded:
          type: integer
          format: int32
        total:
          type: integer
          format: int32
        waiting:
          type: integer
          format: int32
          description: Those of the running ones that wait for clients to tell fitness.
    Provenance:
      type: object
      description: "What made a model. The same problem, arm, seed and repetition\
        \ make it again."
      properties:
        arm:
          type: object
          description: "The resolved arm, as in the experiment's spec."
        dataHash:
          type:
          - string
          - "null"
          description: "The content hash of the data set, for a table."
        engineVersion:
          type: string
        problem:
          type: object
          description: "The resolved problem, as in the experiment's spec."
        repetition:
          type: integer
          format: int32
        seed:
          type: integer
          format: int64
          description: The experiment's seed.
    Ranking:
      type: object
      description: "One problem's arms by their mean, best first. An arm with no value\
        \ yet is left out."
      properties:
        arms:
          type: array
          items:
            $ref: "#/components/schemas/Place"
        measure:
          type: string
        problem:
          type: string
    Reading:
      type: object
      description: How a file was read. A parameter of the upload overrides each guess.
        What one column's cells showed is in that column's `rule`.
      properties:
        clock:
          type: string
          description: How a time such as 2:31 is read.
          enum:
          - h:mm
          - m:ss
        compression:
          type: string
          enum:
          - gzip
          - zip
        dateOrder:
          type: string
          description: Present where dates could have their fields in another order.
          enum:
          - dayFirst
          - monthFirst
          - yearFirst
        decimal:
          type: string
          enum:
          - point
          - comma
        encoding:
          type: string
          example: UTF-8
        entry:
          type: string
          description: The file of a zip archive that was read.
        firstDataLine:
          type: integer
          format: int64
          description: "The line of the first row, counted from 1."
        firstYear:
          type: integer
          format: int32
          description: Two-digit years stand for the hundred years from this one on.
        format:
          type: string
          enum:
          - text
          - xlsx
          - json
          - parquet
          - arff
          - proben1
        header:
          type: boolean
        markers:
          type: array
          description: "Each text that counted as missing, and in how many cells."
          items:
            $ref: "#/components/schemas/ValueCount"
        missing:
          type: array
          description: The markers of a missing cell that the upload added to the
            usual ones.
          items:
            type: string
        notMissing:
          type: array
          description: "Usual markers that were read as categories, and suspected\
            \ ones that are real values."
          items:
            type: string
        quote:
          type: string
          enum:
          - double
          - single
          - none
        rowNames:
          type: boolean
          description: Present if the header has no cell for a first column of names.
        separator:
          type: string
          description: "A character, `whitespace`, `aligned`, or `none` for a single\
            \ column."
          example: ;
        sheet:
          type: string
        skippedLines:
          type: string
          description: "Titles, units, comments and notes that were left out, and\
            \ the lines of `skipLines`. `keepLines` makes rows of them."
          example: "1-3,250"
        totalLines:
          type: string
          description: Totals and statistics that were left out. `keepTotals` makes
            rows of them.
          example: "7,13"
    Run:
      type: object
      description: One arm on one problem in one repetition.
      properties:
        arm:
          type: string
        attempts:
          type: integer
          format: int32
          description: "How often it was started, planned hand-overs included."
        experimentId:
          type: string
          format: uuid
        failure:
          type: string
          description: "Why it failed, and what to change."
        finishedAt:
          type: string
          format: date-time
        generations:
          type: integer
          format: int32
          description: "How many generations are stored, generation 0 included."
        id:
          type: string
          format: uuid
        lastGeneration:
          type: integer
          format: int32
          description: "The generation at which it ends, unless a stop rule ends it\
            \ sooner."
        notice:
          type: string
          description: "Says so if the run had to start over from its seed, or waits\
            \ for a larger worker."
        problem:
          type: string
        repetition:
          type: integer
          format: int32
          description: Counted from 0.
        result:
          $ref: "#/components/schemas/RunResult"
          description: "Present once it has succeeded, or was cancelled after generation\
            \ 0."
        reusedFrom:
          type: string
          format: uuid
          description: "The run of an earlier experiment that this one took over,\
            \ or went on from."
        startedAt:
          type: string
          format: date-time
        state:
          $ref: "#/components/schemas/State"
        waiting:
          type: boolean
          description: "Present while it is running but waits for clients to tell\
            \ fitness, and so holds no thread."
    RunResult:
      type: object
      description: "The best network that a run found, and how it does."
      properties:
        bytes:
          type: integer
          format: int32
          description: "What its weights, biases and wiring take in C, as maxBytes\
            \ counts them."
        connections:
          type: integer
          format: int32
        cpuSeconds:
          type: number
          format: double
          description: The processor time of all threads that worked on the run.
        estimatedError:
          type: number
          format: double
          description: "Where the algorithm cross-validates: the error that it expects\
            \ on unseen rows, worked out without the test rows. Choose from the front\
            \ by this."
        evaluations:
          type: integer
          format: int64
          description: "The networks that the method asked to have evaluated, cached\
            \ or not."
        evaluationsToSolve:
          type:
          - integer
          - "null"
          format: int64
          description: The evaluations that a run took to solve its task; null if
            it did not.
        fingerprint:
          type: string
          description: "A hash of the network and of every generation's metrics, without\
            \ ids and timings."
        front:
          type: array
          description: "Where the algorithm keeps them: the networks that trade error\
            \ against size, smallest first."
          items:
            $ref: "#/components/schemas/FrontModel"
        hiddenNeurons:
          type: integer
          format: int32
        inputs:
          type: integer
          format: int32
          description: How many of them there are.
        inputsUsed:
          type: array
          description: The cells of a row that the network reads. A result of 0.1.0
            has them in its model alone.
          items:
            type: string
        modelId:
          type: string
          format: uuid
        operations:
          type: integer
          format: int32
          description: "For one prediction: one for each connection and each neuron."
        solved:
          type: boolean
          description: Whether the run solved its task. A summary's mean is the share
            of runs that did.
        steps:
          type:
          - integer
          - "null"
          format: int64
          description: Those of all the episodes that the search simulated.
        stopReason:
          type: string
          description: "What ended the run: its last generation, its task being solved,\
            \ the stop rule of that name, or a cancellation."
          enum:
          - completed
          - solved
          - targetError
          - targetFitness
          - generationsWithoutImprovement
          - evaluations
          - seconds
          - cancelled
        test:
          $ref: "#/components/schemas/Score"
        train:
          $ref: "#/components/schemas/Score"
        validation:
          $ref: "#/components/schemas/Score"
    Score:
      type: object
      description: "How a network does on one part of a problem. A measure that is\
        \ undefined there is null. With several targets it is their mean, and null\
        \ if it is in a target's units."
      properties:
        accuracy:
          type:
          - number
          - "null"
          description: "For classes: 1 - error."
        auc:
          type:
          - number
          - "null"
          format: double
          description: "The area under the ROC curve. With more than two labels, the\
            \ mean of each against the others."
        averagePrecision:
          type:
          - number
          - "null"
          format: double
          description: "The area under the precision-recall curve: of the rarer of\
            \ two labels, or else the labels' mean."
        balancedAccuracy:
          type:
          - number
          - "null"
          description: "For classes: the mean recall of the labels that the rows have."
        baseline:
          $ref: "#/components/schemas/Score"
        beatsBaseline:
          type: boolean
          description: Whether the error is below the baseline's by more than the
            luck of the rows.
        confusion:
          type:
          - array
          - "null"
          description: "Row counts by actual label, then by predicted label."
          items:
            type: array
            items:
              type: integer
              format: int32
        curves:
          type: array
          description: In an evaluation.
          items:
            $ref: "#/components/schemas/ThresholdCurve"
        episodes:
          type: integer
          format: int32
          description: Of a task.
        error:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        f1:
          type:
          - number
          - "null"
          format: double
          description: "The harmonic mean of precision and recall: of the rarer of\
            \ two labels, or else the labels' mean."
        fitness:
          type:
          - number
          - "null"
          format: double
          description: In the task's own units.
        generalisation:
          type:
          - integer
          - "null"
          format: int64
          description: "For the double poles: from how many of 625 other starts the\
            \ controller lasts 1,000 steps."
        kappa:
          type:
          - number
          - "null"
          format: double
          description: "For classes: Cohen's kappa."
        labels:
          type: array
          description: "The order of `confusion`. In a result, the figures by label\
            \ stop at 100 labels."
          items:
            type: string
        logLoss:
          type:
          - number
          - "null"
          format: double
          description: The mean of -ln of the true label's probability. Null where
            the outputs are no probabilities.
        mae:
          type:
          - number
          - "null"
          format: double
          description: "For a number: the mean absolute error, in its units."
        maxError:
          type:
          - number
          - "null"
          format: double
          description: "For a number: the largest absolute error, in its units."
        name:
          type: string
          description: "In a `baseline`, its rule: commonest class, mean, last value\
            \ or last season."
        overflowed:
          type: boolean
          description: Present where the network has no finite answer for some rows.
        positiveLabel:
          type: string
          description: "Of two labels, the rarer in the training rows."
        precision:
          type: object
          additionalProperties:
            type: number
            format: double
          description: By label; null for one that is never predicted.
        r2:
          type:
          - number
          - "null"
          format: double
          description: "For numbers: the share of the variance that is explained,\
            \ which is 1 - NRMS²."
        recall:
          type: object
          additionalProperties:
            type: number
            format: double
          description: By label; null for one that no row has.
        rmse:
          type:
          - number
          - "null"
          format: double
          description: "For a number: the root mean squared error, in its units."
        rows:
          type: integer
          format: int32
          description: Of a table.
        target:
          type: string
          description: "In one of `targets`, its name."
        targets:
          type: array
          description: "With several targets or horizons, each by itself."
          items:
            $ref: "#/components/schemas/Score"
        warnings:
          type: array
          description: In an evaluation of rows that were sent.
          items:
            type: string
    SedeennArm:
      type: object
      description: "SEDeeNN: evolves the weights and functions of a layered network\
        \ as one vector of genes."
      properties:
        algorithm:
          type: string
          enum:
          - sedeenn
        architecture:
          type: string
          default: A1
          description: "Where weight and node functions are chosen: A1 per neuron,\
            \ A2 per layer, A3 per network."
          enum:
          - A1
          - A2
          - A3
        fineTuning:
          $ref: "#/components/schemas/FineTuning"
        functionChoice:
          type: string
          default: evolved
          description: "For A3: whether its one pair of functions is evolved, or drawn\
            \ once for each run."
          enum:
          - evolved
          - drawn
        geneRange:
          type: number
          format: double
          default: 2
          description: "Every gene, and so every weight and bias, lies between minus\
            \ and plus this."
          maximum: 100
          minimum: 0.01
        generations:
          type: integer
          format: int32
          default: 100
          description: "How many generations follow generation 0, the first population."
          maximum: 100000
          minimum: 1
        grid:
          type: object
          additionalProperties: true
          description: "Makes a sweep: a list of values for each of some settings,\
            \ such as {\"populationSize\": [20, 50], \"trim.elite\": [1, 5]}, gives\
            \ an arm for each combination, named by its values."
          writeOnly: true
        hiddenLayers:
          type:
          - array
          - "null"
          description: "The width of each hidden layer. By default [4, 4, 4]."
          items:
            type: integer
            format: int32
            maximum: 10000
            minimum: 1
          maxItems: 100
          minItems: 0
        name:
          type: string
          description: "The arm's name in results, unique within the experiment. Made\
            \ up if not given."
          maxLength: 100
          minLength: 1
        nodeFunctions:
          type:
          - array
          - "null"
          description: The node functions to choose from. By default all five.
          items:
            type: string
            enum:
            - identity
            - sigmoid
            - gaussian
            - tanh
            - thresholdedGaussian
          maxItems: 32
          minItems: 1
        populationSize:
          type: integer
          format: int32
          default: 50
          description: How many solutions survive each generation.
          maximum: 10000
          minimum: 5
        stop:
          $ref: "#/components/schemas/StopRules"
        trim:
          $ref: "#/components/schemas/TrimSettings"
        variation:
          $ref: "#/components/schemas/VariationSettings"
        weightFunctions:
          type:
          - array
          - "null"
          description: The weight functions to choose from. By default all seven.
          items:
            type: string
            enum:
            - innerProduct
            - euclideanDistance
            - product
            - subtractive
            - standardDeviation
            - minimum
            - maximum
          maxItems: 32
          minItems: 1
      required:
      - algorithm
    Series:
      type: object
      description: How a forecast steps through time.
      properties:
        dayFirst:
          type: boolean
          description: Whether the training file's dates began with the day; absent
            if they left no doubt.
        group:
          type: array
          description: The columns that tell several series apart.
          items:
            type: string
        horizon:
          type: integer
          format: int32
          description: "How many steps after lag 1 the prediction lies. With several,\
            \ the first."
        season:
          type: integer
          format: int32
          description: "The steps in a season, or 1 for none. Absent in a model of\
            \ format 1."
        step:
          $ref: "#/components/schemas/Step"
        time:
          type: string
          description: The column that orders the rows; absent where the file's order
            or `timeParts` do.
        timeParts:
          type: array
          description: "The columns that make up the time, where there are several."
          items:
            $ref: "#/components/schemas/TimePart"
    Source:
      type: object
      description: "What a model remembers of its training file, to read further rows\
        \ the same way."
      properties:
        columns:
          type: array
          description: "All of the file's columns, in order. They name the columns\
            \ of a file with no header."
          items:
            type: string
        decimalComma:
          type: boolean
          description: "Whether the file wrote decimal commas. It settles a number\
            \ such as 1,234."
        missing:
          type: array
          description: "The upload's own markers of a missing cell, beside the usual\
            \ ones."
          items:
            type: string
        rules:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/CellRule"
          description: "By column, how its cells are read. Absent in a model of format\
            \ 1, whose rules follow from the other fields."
        units:
          type: object
          additionalProperties:
            type: string
          description: "By column, the sign or unit that its numbers were written\
            \ with."
    Split:
      type: object
      description: "How the rows are divided. Shares add up to 1; those left out divide\
        \ the rest in the default proportion, 50/25/25. A data set that has its own\
        \ split keeps it unless shares or another method are given."
      properties:
        folds:
          type: integer
          format: int32
          description: "Cross-validation: repetition r tests on fold r mod folds,\
            \ and the other rows are divided as train and validation say. An ordered\
            \ split tests on successive stretches, and learns from the rows before\
            \ each."
          maximum: 100
          minimum: 2
        method:
          type: string
          description: "By default `stratified` for classes, `random` for regression\
            \ and `ordered` (earliest rows first) for forecasts and drifting targets.\
            \ `fixed` is the data set's own split, and takes no shares."
          enum:
          - stratified
          - random
          - ordered
          - fixed
        repeatsTogether:
          type: boolean
          description: "Whether rows that agree in every input and target stay in\
            \ one part. By default they do if they repeat beyond chance, unless `group`\
            \ is empty."
        test:
          type: number
          format: double
          description: The share of test rows.
          example: 0.25
          maximum: 1
          minimum: 0
        train:
          type: number
          format: double
          description: The share of training rows.
          example: 0.5
          exclusiveMinimum: 0
          maximum: 1
        validation:
          type: number
          format: double
          description: The share of validation rows.
          example: 0.25
          maximum: 1
          minimum: 0
    SplitRows:
      type: object
      description: "The data set's rows in each part of a run, counted from 0 as in\
        \ its preview. For a forecast they are the rows that hold the targets."
      properties:
        test:
          type: array
          items:
            type: integer
            format: int32
        train:
          type: array
          items:
            type: integer
            format: int32
        validation:
          type: array
          items:
            type: integer
            format: int32
    State:
      type: string
      enum:
      - queued
      - running
      - succeeded
      - failed
      - cancelled
    Step:
      type: object
      description: "The distance between neighbours in a series, such as 3 months."
      properties:
        size:
          type: number
          format: double
        unit:
          type: string
          description: "`rows`: each row is one step. `numbers`: the time column's\
            \ own unit."
          enum:
          - rows
          - numbers
          - seconds
          - weekdays
          - months
    StopRules:
      type: object
      description: "Rules that end a run early, checked after each generation. All\
        \ are off by default."
      properties:
        evaluations:
          type: integer
          format: int64
          description: Stop once this many networks have been evaluated.
          exclusiveMinimum: 0
        generationsWithoutImprovement:
          type: integer
          format: int32
          description: Stop after this many generations in a row in which the best
            cost did not fall.
          exclusiveMinimum: 0
        seconds:
          type: number
          format: double
          description: "Stop once the run has worked this long, waiting not counted.\
            \ The only rule that can make two runs of one spec differ."
          exclusiveMinimum: 0
        targetError:
          type: number
          format: double
          description: "On a table: stop once the training error is at most this."
          minimum: 0
        targetFitness:
          type: number
          format: double
          description: "On other problems: stop once a generation's best fitness is\
            \ at least this."
    Storage:
      type: object
      properties:
        databaseBytes:
          type: integer
          format: int64
          description: "The database's files, with its indexes and the room that deletes\
            \ have left."
        datasets:
          type: array
          description: With their files and cells.
          items:
            $ref: "#/components/schemas/StoredItem"
        experiments:
          type: array
          description: "With their runs, generations, checkpoints and models."
          items:
            $ref: "#/components/schemas/StoredItem"
        freeBytes:
          type: integer
          format: int64
          description: What its disk has left. Absent for an external database.
        full:
          type: boolean
          description: Whether uploads or submissions are now refused with 507. Runs
            wait while submissions are.
    StoredItem:
      type: object
      properties:
        bytes:
          type: integer
          format: int64
        id:
          type: string
        name:
          type: string
    Summary:
      type: object
      description: "An experiment's statistics, from the runs that have succeeded\
        \ so far."
      properties:
        baseline:
          type:
          - string
          - "null"
          description: The arm that every other is compared with. Null where every
            pair is compared.
        comparisons:
          type: array
          items:
            $ref: "#/components/schemas/Comparison"
        experimentId:
          type: string
          format: uuid
        groups:
          type: array
          description: "One for each problem and arm, in the order of the spec."
          items:
            $ref: "#/components/schemas/Group"
        meanRanks:
          type: array
          items:
            $ref: "#/components/schemas/MeanRanks"
        measures:
          type: array
          description: Those that its groups have. Arms can be compared on any of
            them.
          items:
            $ref: "#/components/schemas/Measure"
        rankings:
          type: array
          items:
            $ref: "#/components/schemas/Ranking"
        runs:
          type: integer
          format: int32
          description: The runs that it covers.
        state:
          $ref: "#/components/schemas/State"
        totalRuns:
          type: integer
          format: int32
    TableProblem:
      type: object
      description: A data set with its targets and a split.
      properties:
        dataset:
          type: string
          description: A data set's id or name. The resolved spec holds its id.
          example: iris
          minLength: 1
        detrend:
          type: boolean
          description: "Forecasts only: whether the targets are learned relative to\
            \ their latest values. By default where their level wanders."
        findings:
          $ref: "#/components/schemas/Findings"
          description: What resolving found. It changes nothing in a submission.
          readOnly: true
        group:
          description: "The column, or list of columns, whose rows stay together in\
            \ every part and fold. In a forecast it tells the series apart. By default\
            \ an id that recurs. An empty name stands for none."
          oneOf:
          - type: string
          - type: array
            items:
              type: string
        horizon:
          description: "Forecasts only: how many steps after the latest known one\
            \ the target lies, or a list of such numbers. By default 1."
          oneOf:
          - type: integer
            format: int32
          - type: array
            items:
              type: integer
              format: int32
        ignore:
          type:
          - array
          - "null"
          description: Columns that must not be inputs.
          items:
            type: string
            minLength: 1
          maxItems: 2000
          minItems: 0
        inputs:
          type:
          - array
          - "null"
          description: "The input columns. By default all but the targets and their\
            \ copies, ids, row numbers, free text and constants. A date gives its\
            \ calendar. A forecast also looks back on its targets."
          items:
            type: string
            minLength: 1
          maxItems: 2000
          minItems: 1
        lags:
          description: "Forecasts only: the earlier steps that are inputs, where 1\
            \ is the latest known step. A single number n stands for 1 to n. By default\
            \ 1 to 12, and those of the last season."
          oneOf:
          - type: integer
            format: int32
          - type: array
            items:
              type: integer
              format: int32
        name:
          type: string
          description: Unique in the experiment. By default the data set's name.
          maxLength: 200
          minLength: 1
        split:
          $ref: "#/components/schemas/Split"
        targets:
          type:
          - array
          - "null"
          description: "The columns to predict. By default the data set's own; else\
            \ a column named like a target (target, label, class, y); else the last\
            \ column."
          items:
            type: string
            minLength: 1
          maxItems: 2000
          minItems: 1
        task:
          type: string
          description: "By default `classification` for categories and for whole numbers\
            \ with at most 10 values, `forecast` where lags or a horizon are given\
            \ or a series is all there is, and else `regression`."
          enum:
          - classification
          - regression
          - forecast
        testDataset:
          type: string
          description: "Another data set with the same columns, whose rows are the\
            \ test part."
          maxLength: 1000
          minLength: 1
        time:
          description: "The column that puts the rows in time order, so that the latest\
            \ are the test, or a list such as year, month and day. By default a forecast's\
            \ dates, or those of a target that drifts with them. With an empty name,\
            \ a forecast or an `ordered` split takes the file's order."
          oneOf:
          - type: string
          - type: array
            items:
              type: string
        weights:
          type: string
          description: "A column of row weights, or `balanced` to make every class\
            \ count alike in the search."
          maxLength: 1000
          minLength: 1
      required:
      - dataset
    Target:
      discriminator:
        mapping:
          classes: "#/components/schemas/ClassTarget"
          number: "#/components/schemas/NumberTarget"
        propertyName: type
      oneOf:
      - $ref: "#/components/schemas/ClassTarget"
      - $ref: "#/components/schemas/NumberTarget"
    Tell:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Answer"
    ThresholdCurve:
      type: object
      description: "The ROC and precision-recall curves of one label against the others.\
        \ At each threshold, from the highest down, a row is given the label if its\
        \ probability is at least that."
      properties:
        auc:
          type: number
          format: double
        averagePrecision:
          type: number
          format: double
        falsePositiveRate:
          type: array
          items:
            type: number
            format: double
        label:
          type: string
        precision:
          type: array
          items:
            type: number
            format: double
        recall:
          type: array
          description: Also the true positive rate.
          items:
            type: number
            format: double
        target:
          type: string
        thresholds:
          type: array
          items:
            type: number
            format: double
    TimePart:
      type: object
      description: One of several columns that make up a time.
      properties:
        column:
          type: string
        unit:
          type: string
          description: "`week` is an ISO week, and `clock` a time of day."
          enum:
          - date
          - year
          - quarter
          - month
          - week
          - day
          - clock
          - hour
          - minute
          - second
    Told:
      type: object
      properties:
        accepted:
          type: integer
          format: int32
          description: The answers that were new.
        ignored:
          type: integer
          format: int32
          description: "Those for a network that has its answer already, or whose\
            \ run has ended."
    TrimSettings:
      type: object
      description: How sedeenn and codeenn cut a population back to size. Random solutions
        fill any gap.
      properties:
        elite:
          type: integer
          format: int32
          default: 5
          description: How many of the best solutions stay however alike they are.
          maximum: 10000
          minimum: 1
        minDistance:
          type: number
          format: double
          default: "0.1"
          description: Any other stays only if its mean absolute gene distance to
            every kept solution is at least this.
          maximum: 200
          minimum: 0
    Validation:
      type: object
      description: What a submission would queue.
      properties:
        reusedRuns:
          type: integer
          format: int32
          description: "Those of them that would be taken over, whole or in part."
        runs:
          type: integer
          format: int32
          description: The number of runs.
        spec:
          $ref: "#/components/schemas/ExperimentSpec"
    ValueCount:
      type: object
      properties:
        rows:
          type: integer
          format: int32
        value:
          type: string
    VariationSettings:
      type: object
      description: How sedeenn and codeenn make children.
      properties:
        differentialWeight:
          type: number
          format: double
          default: "0.5"
          description: F in differential evolution's x + F (y - z).
          maximum: 2
          minimum: 0
        minglingBias:
          type: number
          format: double
          default: "0.75"
          description: The chance that mingling takes a gene from the fitter parent.
          maximum: 1
          minimum: 0
        mutationDeviation:
          type: number
          format: double
          default: "0.5"
          description: The standard deviation of a mutation.
          maximum: 100
          minimum: 0
        mutationRate:
          type: number
          format: double
          default: "0.1"
          description: The chance that mutation changes a gene.
          maximum: 1
          minimum: 0
        operators:
          type:
          - array
          - "null"
          description: Each listed operator makes one child from each solution. By
            default all four.
          items:
            type: string
            enum:
            - crossover
            - mingling
            - mutation
            - differential
          maxItems: 16
          minItems: 1
    WeekdayInput:
      type: object
      description: "Seven inputs, Monday first: 1 for the weekday that it is `ahead`\
        \ seconds after the date, and 0 for the others. All are 0 for a missing cell."
      properties:
        ahead:
          type: number
          format: double
        column:
          type: string
        lag:
          type:
          - integer
          - "null"
          format: int32
        type:
          type: string
          enum:
          - weekday
      required:
      - type
  securitySchemes:
    apiKey:
      description: "A write key allows everything, and a read key every GET and predictions.\
        \ No key or a wrong one gives 401, and a read key gives 403 on a change. A\
        \ service that was started without keys needs none."
      scheme: bearer
      type: http
