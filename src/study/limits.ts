/** What one study and one session may hold. */
export const LIMITS = {
  studyCharacters: 30_000_000,
  blocks: 500,
  items: 5000,
  options: 500,
  images: 5000,
  imageCharacters: 4_000_000,
  languages: 50,
  conditions: 100,
  sliderSteps: 1_000_000,
  textLength: 50_000,
  answerLength: 10_000,
  timeLimitSeconds: 86_400,
  parameters: 20,
  parameterLength: 200,
  eventsPerSession: 50_000,
} as const;
