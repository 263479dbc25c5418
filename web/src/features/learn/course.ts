import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/learn/en.json";
import type { LessonName } from "../../net/protocol";

export const learnStrings = stringsOf<typeof english>("learn");

/** In the order in which they are taught. */
export const LESSONS: readonly LessonName[] = [
  "numbers",
  "flags",
  "safe",
  "chords",
  "one_one",
  "one_two",
  "one_two_one",
  "one_two_two_one",
  "reducing",
  "counting",
  "guessing",
  "clicks",
];

export const lessonTitle = learnStrings("lessonTitles");
export const lessonAddress = (lesson: string): string => `#/learn/lesson/${lesson}`;
