/**
 * The parts of the API's answers that the dashboard reads. openapi/openapi.yaml describes them in full.
 *
 * @typedef {'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled'} State
 * @typedef {'train' | 'validation' | 'test'} Part
 * @typedef {Record<string, any>} Cells Numbers, text or null, by column.
 * @typedef {{field: string, message: string}} FieldError
 *
 * @typedef {{total: number, fraction: number, secondsLeft: ?number} & Record<State, number>} Progress
 * @typedef {{dataset: string, name?: string, targets?: string[], task?: string,
 *   findings?: {rows: Record<Part, number>, leftOut: {column: string, reason: string}[], notes: string[]}}
 *   & Record<string, any>} Problem
 * @typedef {{algorithm: string, name?: string} & Record<string, any>} Arm
 * @typedef {{name?: string, problems: Problem[], arms: Arm[], repetitions?: number, seed?: number}} Spec
 * @typedef {{id: string, name: string, state: State, done: boolean, progress: Progress, createdAt: string,
 *   startedAt?: string, finishedAt?: string, spec?: Spec}} Experiment
 *
 * @typedef {{rows: number, error: ?number, kappa?: number, rmse?: number, maxError?: number, confusion?: number[][],
 *   targets?: Score[]}} Score
 * @typedef {{modelId: string, hiddenNeurons: number, connections: number, estimatedError?: ?number}
 *   & Record<Part, Score>} ScoredModel
 * @typedef {ScoredModel & {fingerprint: string, stopReason: string, evaluations: number, cpuSeconds: number,
 *   front?: ScoredModel[]}} Result
 * @typedef {{id: string, experimentId: string, problem: string, arm: string, repetition: number, state: State,
 *   attempts: number, generations: number, lastGeneration: number, result?: Result, failure?: string,
 *   notice?: string}} Run
 * @typedef {{row: number, inputs: Cells, targets: Cells}} Example
 *
 * @typedef {{type: string, column: string, lag?: number, fill?: number, categories?: string[]}} Input
 * @typedef {{type: 'classes' | 'number', column: string, labels?: string[]}} Target
 * @typedef {{id: string, preprocessing: {inputs: Input[], targets: Target[]}, network: {logits: boolean}}} Model
 *
 * @typedef {{count: number, mean: ?number, low: ?number, high: ?number}} Estimate
 * @typedef {{problem: string, arm: string, runs: number, bestRun: ?{id: string},
 *   layerChange: ?{layers: Estimate[], pValue: ?number, layersDiffer: ?boolean}} & Record<string, any>} Group
 * @typedef {{problem: string, measure: string, armA: string, armB: string, pairs: number, winsA: number,
 *   winsB: number, pValue: number, adjustedPValue: number, effectSize: number}} Comparison
 * @typedef {{groups: Group[], comparisons: Comparison[], baseline: ?string,
 *   rankings: {problem: string, measure: string, arms: {arm: string, rank: number}[]}[],
 *   meanRanks: {measure: string, problems: number, pValue: ?number,
 *     arms: {arm: string, meanRank: number}[]}[]}} Summary
 *
 * @typedef {{name: string, type: string, missing: number, distinct?: number, unfit?: string,
 *   numbers?: {min: number, max: number, mean: number, unit?: string}, dates?: {earliest: string, latest: string},
 *   counts?: {value: string, rows: number}[]}} Column
 * @typedef {{id: string, name: string, builtIn: boolean, description?: string, createdAt: string, rows: number,
 *   file: {bytes: number}, reading: Record<string, any>, columns: Column[], warnings: string[]}} Dataset
 */
export {};
