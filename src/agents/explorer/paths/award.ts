/** Points that one move earned. */
export interface Award {
  readonly points: number;
  /** Awards that share a mark are the same. */
  readonly marks: readonly number[];
  readonly command: string;
  /** The rooms before and after the move. */
  readonly from: number;
  readonly to: number;
  /** How many commands the path had after the move. */
  readonly at: number;
}

/** The points earned on the way to a state. */
export interface Awards {
  readonly earned: readonly Award[];
  /** Points lost on the way, which an award that is earned again may give back. */
  readonly owed: number;
}

export const NO_AWARDS: Awards = { earned: [], owed: 0 };

export const shareMark = (a: Award, b: Award): boolean => a.marks.some((mark) => b.marks.includes(mark));

/** Whether a path has an award already. It errs towards yes for arriving in a room, where any way in may pay. */
export const hasEarned = ({ earned }: Awards, award: Award): boolean =>
  earned.some(
    (other) =>
      (other.to === award.to &&
        other.points === award.points &&
        award.from !== award.to &&
        other.from !== other.to) ||
      shareMark(other, award),
  );
