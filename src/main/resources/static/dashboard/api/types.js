/**
 * The parts of the API's answers that the dashboard reads. openapi/openapi.yaml describes them in full.
 *
 * @typedef {'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled'} State
 * @typedef {'train' | 'validation' | 'test'} Part
 * @typedef {Record<string, any>} Cells Numbers, text or null, by column.
 * @typedef {{field: string, message: string}} FieldError
 *
 * @typedef {{name: string, label: string, direction: 'lower' | 'higher' | 'neither', unit: string,
 *   description: string, scopes: string[]}} Measure
 *
 * @typedef {{total: number, fraction: number, secondsLeft: ?number, waiting?: number} & Record<State, number>} Progress
 * @typedef {{rows: Record<Part, number>, leftOut: {column: string, reason: string}[], notes: string[],
 *   decisions?: {field: string, reason: string}[]}} Findings
 * @typedef {{dataset?: string, environment?: string, external?: {inputs: number, outputs: number}, name?: string,
 *   targets?: string[], task?: string, findings?: Findings} & Record<string, any>} Problem
 * @typedef {{algorithm: string, name?: string, grid?: Record<string, any[]>} & Record<string, any>} Arm
 * @typedef {{name?: string, problems: Problem[], arms: Arm[], repetitions?: number, seed?: number}} Spec
 * @typedef {{id: string, name: string, tags?: string[], state: State, done: boolean, progress: Progress,
 *   createdAt: string, startedAt?: string, finishedAt?: string, spec?: Spec, submitted?: Spec}} Experiment
 *
 * @typedef {{rows?: number, episodes?: number, overflowed?: boolean, baseline?: Score & {name: string},
 *   beatsBaseline?: boolean, labels?: string[], confusion?: number[][], target?: string, targets?: Score[],
 *   [measure: string]: any}} Score
 * @typedef {{modelId: string, hiddenNeurons: number, connections: number, inputsUsed?: string[],
 *   bytes?: number, operations?: number} & Partial<Record<Part, Score>>} ScoredModel
 * @typedef {ScoredModel & {fingerprint: string, stopReason: string, evaluations: number, cpuSeconds: number,
 *   front?: ScoredModel[]}} Result
 * @typedef {{id: string, experimentId: string, problem: string, arm: string, repetition: number, state: State,
 *   waiting?: boolean, attempts: number, generations: number, lastGeneration: number, result?: Result,
 *   failure?: string, notice?: string, reusedFrom?: string}} Run
 * @typedef {{row: number, inputs: Cells, targets: Cells, time?: string | number, times?: Cells, group?: string}}
 *   Example
 * @typedef {{total: number, items: Example[]}} Examples
 *
 * @typedef {{type: string, column: string, lag?: number, fill?: number, categories?: string[]}} Input
 * @typedef {{column: string, labels?: string[], horizon?: number}} Target
 * @typedef {{id: string, preprocessing: {inputs: Input[], targets: Target[]}, inputsUsed?: string[],
 *   network: {logits: boolean}}} Model
 * @typedef {{target: string, label: string} & Record<'thresholds' | 'falsePositiveRate' | 'recall' | 'precision',
 *   number[]>} LabelCurve
 *
 * @typedef {{name: string, title: string, description: string, randomStarts: boolean,
 *   action: {name: string, choices?: string[], min?: number, max?: number}}} Environment
 * @typedef {{secondsPerStep: number, fitness: number, end: string, state: string[], finalState: number[],
 *   items: {state: number[], action: number, reward: number}[]}} Episode
 *
 * @typedef {{count: number, mean: ?number, low: ?number, high: ?number, min: ?number, overflowed: number}} Estimate
 * @typedef {{problem: string, arm: string, runs: number, mainMeasure: string, sameTestRows: boolean, notes: string[],
 *   baseline: ?{name: string}, targets?: {target: string}[], bestRun: ?{id: string},
 *   layerChange: ?{layers: Estimate[], pValue: ?number, layersDiffer: ?boolean}} & Record<string, any>} Group
 * @typedef {{problem: string, measure: string, armA: string, armB: string, pairs: number, winsA: number,
 *   winsB: number, pValue: number, adjustedPValue: number, effectSize: number}} Comparison
 * @typedef {{measure: string, problems: number, pValue: ?number, arms: {arm: string, meanRank: number}[]}} MeanRanks
 * @typedef {{measures: {name: string, measure: string, part: ?Part}[], groups: Group[], comparisons: Comparison[],
 *   baseline: ?string, rankings: {problem: string, measure: string, arms: {arm: string, rank: number}[]}[],
 *   meanRanks: MeanRanks[]}} Summary
 *
 * @typedef {{name: string, type: string, missing: number, distinct?: number, unfit?: string,
 *   numbers?: {min: number, max: number, mean: number, unit?: string}, dates?: {earliest: string, latest: string},
 *   counts?: {value: string, rows: number}[], suspectedMarkers?: {value: string, rows: number}[]}} Column
 * @typedef {{id: string, name: string, builtIn: boolean, description?: string, createdAt: string, rows: number,
 *   file: {bytes: number}, reading: Record<string, any>, options?: Record<string, string[]>, columns: Column[],
 *   warnings: string[]}} Dataset
 */
export {};
