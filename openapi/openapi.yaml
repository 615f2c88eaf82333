openapi: 3.1.0
info:
  description: "Evolves small neural networks. An experiment is problems × arms ×\
    \ repetitions, and each of those is a run, which has generations and ends in a\
    \ model."
  title: Neurogrove
  version: "1"
servers:
- url: /
security:
- apiKey: []
tags:
- description: "The papers' studies, ready to submit."
  name: Presets
- description: Predictions and exports. A run's result has its model's id.
  name: Models
- description: "Stored tables: the built-in ones and uploads. A path takes an id or\
    \ a name."
  name: Data sets
- description: "Statistics and tables of a whole experiment, finished or not."
  name: Studies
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
      description: "CSV, TSV, whitespace-separated text, xlsx or a PROBEN1 .dt file,\
        \ of up to 200 MB, 2,000,000 rows and 2,000 columns. The format is read from\
        \ the content. No parameter is needed unless the answer asks for one. The\
        \ file may also be sent as the whole body."
      operationId: uploadDataset
      parameters:
      - description: "A name that no other data set has, of up to 200 characters.\
          \ Problems can use it in place of the id."
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "One character, or `comma`, `semicolon`, `tab`, `whitespace`\
          \ or `none`."
        in: query
        name: separator
        required: false
        schema:
          type:
          - string
          - "null"
      - description: Whether a line names the columns.
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: The decimal mark.
        in: query
        name: decimal
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      - description: How to read a date such as 01/02/2024.
        in: query
        name: dateOrder
        required: false
        schema:
          type: string
          enum:
          - dayFirst
          - monthFirst
      - description: "The text's character set, such as `windows-1252`."
        in: query
        name: encoding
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
      - description: "Lines to leave out, counted from 1, such as `1-3,250`."
        in: query
        name: skipLines
        required: false
        schema:
          type:
          - string
          - "null"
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
      - in: path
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
      - in: path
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
      - in: path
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
  /api/v1/datasets/{id}/rows:
    get:
      operationId: listDatasetRows
      parameters:
      - in: path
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
  /api/v1/experiments:
    get:
      description: "Newest first, with their progress and without their specs."
      operationId: listExperiments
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
      - in: path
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
      - in: path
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
  /api/v1/experiments/{id}/cancel:
    post:
      description: Finished runs stay. The others keep their generations and their
        best models so far.
      operationId: cancelExperiment
      parameters:
      - in: path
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
      - in: path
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
      - in: path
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
      - in: path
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
  /api/v1/experiments/{id}/runs:
    get:
      description: "By problem, then repetition, then arm."
      operationId: listRuns
      parameters:
      - in: path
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
      - in: path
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
      - in: path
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
  /api/v1/models/{id}:
    get:
      operationId: getModel
      parameters:
      - in: path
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
      - in: path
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
      - in: query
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
  /api/v1/models/{id}/model.onnx:
    get:
      description: "The graph takes one tensor for each raw column, and gives labels\
        \ and scores, or numbers in the target's units."
      operationId: exportModel
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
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
      - in: path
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
      - example: neural-diversity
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
      - in: path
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
      - in: path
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
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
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
      - in: path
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
      - in: path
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
    Arm:
      description: An algorithm with its settings.
      discriminator:
        mapping:
          codeenn: "#/components/schemas/CodeennArm"
          memetic: "#/components/schemas/MemeticArm"
          mlp: "#/components/schemas/MlpArm"
          netgen: "#/components/schemas/NetgenArm"
          sedeenn: "#/components/schemas/SedeennArm"
        propertyName: algorithm
      oneOf:
      - $ref: "#/components/schemas/SedeennArm"
      - $ref: "#/components/schemas/CodeennArm"
      - $ref: "#/components/schemas/NetgenArm"
      - $ref: "#/components/schemas/MlpArm"
      - $ref: "#/components/schemas/MemeticArm"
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
        \ validation error, training error, connections and repetition. Test rows\
        \ have no say."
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
        trainError:
          type:
          - number
          - "null"
          format: double
        validationError:
          type:
          - number
          - "null"
          format: double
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
          description: Whether parents compete with their children. False follows
            line 12 of the published Algorithm 2 to the letter.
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
          description: "The number of different values; absent above 1,000."
        missing:
          type: integer
          format: int32
          description: The number of missing cells.
        name:
          type: string
        numbers:
          $ref: "#/components/schemas/NumberProfile"
        type:
          type: string
          enum:
          - number
          - category
          - date
          - text
        unfit:
          type: string
          description: Why the column is no input unless a problem names it.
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
      description: "Two arms on one problem, paired by repetition. Lower is better\
        \ in every measure."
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
          enum:
          - trainError
          - validationError
          - testError
          - estimatedError
          - trainAccuracy
          - validationAccuracy
          - testAccuracy
          - trainKappa
          - validationKappa
          - testKappa
          - trainRmse
          - validationRmse
          - testRmse
          - trainMaxError
          - validationMaxError
          - testMaxError
          - hiddenNeurons
          - connections
          - evaluations
          - cpuSeconds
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
          description: The pairs in which A is lower.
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
        standardDeviation:
          type:
          - number
          - "null"
          format: double
          description: "The sample form, which divides by count - 1."
    Example:
      type: object
      properties:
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
          description: "The true labels or numbers, by column."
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
          description: Decides every random choice. By default drawn at random.
          maximum: 9007199254740991
          minimum: 0
      required:
      - arms
      - problems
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
    FrontModel:
      type: object
      properties:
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
        modelId:
          type: string
          format: uuid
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
      description: "The metrics of one generation. Errors and size are those of the\
        \ best network so far. An undefined number, such as the error on no rows,\
        \ is null."
      properties:
        bestCost:
          type:
          - number
          - "null"
          format: double
          description: The lowest cost in the population. Lower is better in every
            algorithm.
        connections:
          type: integer
          format: int32
        evaluations:
          type: integer
          format: int64
          description: Counted from the start of the run.
        generation:
          type: integer
          format: int32
          description: 0 is the first population.
        hiddenNeurons:
          type: integer
          format: int32
        layerChange:
          type: array
          description: "Where there are layers: for each, from the inputs on, the\
            \ mean absolute change of the best solution's parameters."
          items:
            type: number
            format: float
        meanCost:
          type:
          - number
          - "null"
          format: double
          description: The mean of the population's finite costs.
        testError:
          type:
          - number
          - "null"
          format: double
        trainError:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS."
        validationError:
          type:
          - number
          - "null"
          format: double
    Group:
      type: object
      description: "One arm on one problem. A measure that no run has, such as kappa\
        \ for numbers, has a count of 0."
      properties:
        arm:
          type: string
        bestRun:
          $ref: "#/components/schemas/BestRun"
        connections:
          $ref: "#/components/schemas/Estimate"
        cpuSeconds:
          $ref: "#/components/schemas/Estimate"
        estimatedError:
          $ref: "#/components/schemas/Estimate"
        evaluations:
          $ref: "#/components/schemas/Estimate"
        functions:
          $ref: "#/components/schemas/FunctionCounts"
          description: Summed over the runs' final networks.
        hiddenNeurons:
          $ref: "#/components/schemas/Estimate"
        layerChange:
          $ref: "#/components/schemas/LayerChange"
          description: Null where the algorithm has no layers.
        problem:
          type: string
        relativeGeneralisationCapacity:
          $ref: "#/components/schemas/Generalisation"
        runs:
          type: integer
          format: int32
          description: "The runs that it covers, which are those that have succeeded."
        testAccuracy:
          $ref: "#/components/schemas/Estimate"
        testError:
          $ref: "#/components/schemas/Estimate"
        testKappa:
          $ref: "#/components/schemas/Estimate"
        testMaxError:
          $ref: "#/components/schemas/Estimate"
        testRmse:
          $ref: "#/components/schemas/Estimate"
        totalRuns:
          type: integer
          format: int32
        trainAccuracy:
          $ref: "#/components/schemas/Estimate"
        trainError:
          $ref: "#/components/schemas/Estimate"
        trainKappa:
          $ref: "#/components/schemas/Estimate"
        trainMaxError:
          $ref: "#/components/schemas/Estimate"
        trainRmse:
          $ref: "#/components/schemas/Estimate"
        validationAccuracy:
          $ref: "#/components/schemas/Estimate"
        validationError:
          $ref: "#/components/schemas/Estimate"
        validationKappa:
          $ref: "#/components/schemas/Estimate"
        validationMaxError:
          $ref: "#/components/schemas/Estimate"
        validationRmse:
          $ref: "#/components/schemas/Estimate"
    Input:
      discriminator:
        mapping:
          binary: "#/components/schemas/BinaryInput"
          number: "#/components/schemas/NumberInput"
          oneHot: "#/components/schemas/OneHotInput"
        propertyName: type
      oneOf:
      - $ref: "#/components/schemas/NumberInput"
      - $ref: "#/components/schemas/BinaryInput"
      - $ref: "#/components/schemas/OneHotInput"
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
      description: A part with no rows has null for its error.
      properties:
        testError:
          $ref: "#/components/schemas/Band"
        trainError:
          $ref: "#/components/schemas/Band"
        validationError:
          $ref: "#/components/schemas/Band"
        x:
          type: array
          description: "Generations or evaluations, evenly spaced from first to last."
          items:
            type: integer
            format: int64
    LearningCurves:
      type: object
      description: One arm's mean errors on one problem as its runs went on. A run
        that ended sooner counts with its last errors from there on.
      properties:
        arm:
          type: string
        byEvaluations:
          $ref: "#/components/schemas/LearningCurve"
        byGeneration:
          $ref: "#/components/schemas/LearningCurve"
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
          enum:
          - trainError
          - validationError
          - testError
          - estimatedError
          - trainAccuracy
          - validationAccuracy
          - testAccuracy
          - trainKappa
          - validationKappa
          - testKappa
          - trainRmse
          - validationRmse
          - testRmse
          - trainMaxError
          - validationMaxError
          - testMaxError
          - hiddenNeurons
          - connections
          - evaluations
          - cpuSeconds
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
    MemeticArm:
      type: object
      description: "The recommended way to a good, small model: evolution of structure\
        \ and functions, joined with gradient training. It needs no tuning, and keeps\
        \ the front of error against size."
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
        learnValidationRows:
          type: boolean
          default: true
          description: "Whether the validation rows are learned too. The search cross-validates\
            \ by itself, so it needs none. With true, no validation error is reported,\
            \ and estimatedError takes its place."
        maxConnections:
          type: integer
          format: int32
          description: The most connections that the result and its front may have.
            By default 200 for each input and output.
          maximum: 10000000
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
        network:
          $ref: "#/components/schemas/Network"
        preprocessing:
          $ref: "#/components/schemas/Preprocessing"
        provenance:
          $ref: "#/components/schemas/Provenance"
        runId:
          type: string
          format: uuid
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
      description: "A feed-forward graph. Nodes are numbered from 0: the inputs, then\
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
          description: "The nodes that it reads, each earlier than itself."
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
        \ in the training rows has factor 0."
      properties:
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
      description: One output; the prediction is mean + deviation * output.
      properties:
        column:
          type: string
        deviation:
          type: number
          format: double
        mean:
          type: number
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
          type: number
          format: double
        rank:
          type: number
          format: double
          description: From 1. Arms that tie share the mean of their ranks.
    Prediction:
      type: object
      description: "With several targets, `value` and `scores` are each an object\
        \ keyed by the target's column."
      properties:
        scores:
          type: object
          additionalProperties: {}
          description: "For classes, by label: probabilities if the network has `logits`,\
            \ and else its raw outputs."
        value:
          description: "The label as the file had it, or a number in the target's\
            \ units. Null where the network's output is not finite."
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
      type: object
      description: A data set with its targets and a split.
      properties:
        dataset:
          type: string
          description: A data set's id or name. The resolved spec holds its id.
          example: iris
          minLength: 1
        findings:
          $ref: "#/components/schemas/Findings"
          description: What resolving found. Ignored in a submission.
          readOnly: true
        horizon:
          type: integer
          format: int32
          description: "Forecasts only: how many steps after the latest known one\
            \ the target lies. By default 1."
          exclusiveMinimum: 0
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
          description: "The input columns. By default all but the targets, ids, row\
            \ numbers, dates, free text and constants. A forecast also looks back\
            \ on its targets."
          items:
            type: string
            minLength: 1
          maxItems: 2000
          minItems: 1
        lags:
          description: "Forecasts only: the earlier steps that are inputs, where 1\
            \ is the latest known step. A single number n stands for 1 to n. By default\
            \ 1 to 12."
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
        time:
          type: string
          description: "The column that puts the rows of a forecast, or of an `ordered`\
            \ split, in time order. By default the first column of dates. With none,\
            \ or with an empty name, the file's order counts."
      required:
      - dataset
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
      description: "The rows of each part, and those in none."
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
    Provenance:
      type: object
      description: "What made a model. The same problem, arm, seed and repetition\
        \ make it again."
      properties:
        arm:
          type: object
          description: "The resolved arm, as in the experiment's spec."
        dataHash:
          type: string
          description: The content hash of the data set.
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
          enum:
          - trainError
          - validationError
          - testError
          - estimatedError
          - trainAccuracy
          - validationAccuracy
          - testAccuracy
          - trainKappa
          - validationKappa
          - testKappa
          - trainRmse
          - validationRmse
          - testRmse
          - trainMaxError
          - validationMaxError
          - testMaxError
          - hiddenNeurons
          - connections
          - evaluations
          - cpuSeconds
        problem:
          type: string
    Reading:
      type: object
      description: How a file was read. Most of these are also parameters of an upload.
      properties:
        dateOrder:
          type: string
          description: Present where dates put the year last.
          enum:
          - dayFirst
          - monthFirst
        decimal:
          type: string
          enum:
          - point
          - comma
        encoding:
          type: string
          example: UTF-8
        firstDataLine:
          type: integer
          format: int64
          description: "The line of the first row, counted from 1."
        format:
          type: string
          enum:
          - text
          - xlsx
          - proben1
        header:
          type: boolean
        missing:
          type: array
          description: The markers of a missing cell that the upload added to the
            usual ones.
          items:
            type: string
        separator:
          type: string
          description: "A character, `whitespace`, or `none` for a single column."
          example: ;
        sheet:
          type: string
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
          description: Says so if the run had to start over from its seed.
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
        startedAt:
          type: string
          format: date-time
        state:
          $ref: "#/components/schemas/State"
    RunResult:
      type: object
      description: "The best network that a run found, and how it does."
      properties:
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
        modelId:
          type: string
          format: uuid
        stopReason:
          type: string
          description: "What ended the run: its last generation, the stop rule of\
            \ that name, or a cancellation."
          enum:
          - completed
          - targetError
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
      description: How a network does on one part of the rows. A measure that is undefined
        there is null.
      properties:
        accuracy:
          type:
          - number
          - "null"
          format: double
          description: "For classes: 1 - error."
        confusion:
          type:
          - array
          - "null"
          description: "For one class target: row counts by actual label, then by\
            \ predicted label, in the order of the model's labels."
          items:
            type: array
            items:
              type: integer
              format: int32
        error:
          type:
          - number
          - "null"
          format: double
          description: "Error rate, or NRMS. With several targets: the share of rows\
            \ with any class wrong, or the mean NRMS."
        kappa:
          type:
          - number
          - "null"
          format: double
          description: "For classes: Cohen's kappa; with several targets, their mean."
        maxError:
          type:
          - number
          - "null"
          format: double
          description: "For numbers: the largest absolute error in the target's units."
        rmse:
          type:
          - number
          - "null"
          format: double
          description: "For numbers: root mean squared error in the target's units,\
            \ pooled over several targets."
        rows:
          type: integer
          format: int32
        targets:
          type: array
          description: "With several targets: the same measures for each, in the problem's\
            \ order."
          items:
            $ref: "#/components/schemas/Score"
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
        horizon:
          type: integer
          format: int32
          description: How many steps after lag 1 the prediction lies.
        step:
          $ref: "#/components/schemas/Step"
        time:
          type: string
          description: The column that orders the rows; absent where the file's order
            does.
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
        units:
          type: object
          additionalProperties:
            type: string
          description: "By input column, the sign or unit that its numbers were written\
            \ with."
    Split:
      type: object
      description: "How the rows are divided. Shares add up to 1; those left out divide\
        \ the rest in the default proportion, 50/25/25. A data set that has its own\
        \ split keeps it unless shares or another method are given."
      properties:
        method:
          type: string
          description: "By default `stratified` for classes, `random` for regression\
            \ and `ordered` (earliest rows first) for forecasts. `fixed` is the data\
            \ set's own split, and takes no shares."
          enum:
          - stratified
          - random
          - ordered
          - fixed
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
          description: Stop once the training error is at most this.
          minimum: 0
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
    Target:
      discriminator:
        mapping:
          classes: "#/components/schemas/ClassTarget"
          number: "#/components/schemas/NumberTarget"
        propertyName: type
      oneOf:
      - $ref: "#/components/schemas/ClassTarget"
      - $ref: "#/components/schemas/NumberTarget"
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
  securitySchemes:
    apiKey:
      description: "A write key allows everything, and a read key every GET and predictions.\
        \ No key or a wrong one gives 401, and a read key gives 403 on a change. A\
        \ service that was started without keys needs none."
      scheme: bearer
      type: http
