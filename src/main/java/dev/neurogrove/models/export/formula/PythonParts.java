package dev.neurogrove.models.export.formula;

import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;

/** The parts of a Python formula that are the same for every model. */
final class PythonParts {

  static final String OPENING = """
      \"""A model from Neurogrove. predict(row) takes a dict of cells by column name, with None for a missing one.\"""

      """;

  private static final String NUMBERS = """


      def predict(row):
          \"""The number in the target's units, or with several targets a dict of them. None where there is none.\"""
          values = {target: y if math.isfinite(y) else None for target, y in zip(TARGETS, outputs(row))}
          return values if len(values) > 1 else values.popitem()[1]
      """;

  private static final String LABELS = """


      def predict(row):
          \"""The label, or with several targets a dict of them. None where the network overflows.\"""
          return by_target(row, winner)


      def scores(row):
          \"""Each label's score, or with several targets a dict of such dicts.\"""
          return by_target(row, dict)


      def by_target(row, answer):
          values = iter(outputs(row))
          answers = {target: answer({label: next(values) for label in labels}) for target, labels in TARGETS.items()}
          return answers if len(answers) > 1 else answers.popitem()[1]


      def winner(by_label):
          \"""Scores are compared as 32-bit floats, as in the service, and a tie goes to the first label.\"""

          def rounded(label):
              fraction, exponent = math.frexp(by_label[label])
              return math.ldexp(round(fraction * 2**24), exponent - 24)

          return max(by_label, key=rounded) if all(map(math.isfinite, by_label.values())) else None
      """;

  private static final String RESET = """


      def reset():
          \"""Begins an episode. From then on, each row that is passed is its next step.\"""
          memory[:] = [0.0] * len(memory)
      """;

  private static final String READ_NUMBER = """


      def read_number(cell):
          missing = str(cell).strip().lower() in ("", "none", "null", "na", "n/a", "<na>", "?")
          return math.nan if missing else float(cell)
      """;

  private static final String READ_CATEGORY = """


      def read_category(cell, categories, keep_case=False, keep_digits=False, missing=()):
          \"""The category that the cell spells, or None.\"""

          def key(text):
              if text.lstrip("+-").replace(".", "", 1).isdecimal() and text[1:2] not in ("+", "-"):
                  return text if keep_digits else float(text)
              if keep_case:
                  return text
              return (text[:-1] if text.endswith(".") and text[-2:-1].isalpha() else text).lower().replace("_", " ")

          text = "" if cell is None or (isinstance(cell, float) and math.isnan(cell)) else " ".join(str(cell).split())
          if text in categories:
              return text
          return None if text in missing else next((name for name in categories if key(name) == key(text)), None)
      """;

  private static final String READ_DATE = """


      def read_date(cell):
          \"""Hours since 1970 in UTC, from a date or from text such as 2024-12-31 or 2024-12-31T23:59:00+01:00.\"""
          text = str(cell).strip().rstrip("Z")
          if text.lower() in ("", "none", "nan", "nat", "na"):
              return math.nan
          if text[4:5] != "-" or not "01" <= text[5:7] <= "12":
              raise ValueError(f"{text!r} is no date such as 2024-12-31")

          def hours(clock):
              clock = clock[:2] + ":" + clock[2:] if len(clock) == 4 and clock.isdecimal() else clock
              return sum(float(part or 0) / 60**place for place, part in enumerate(clock.split(":")))

          year, month, day = int(text[:4]), int(text[5:7]), int(text[8:10] or 1)
          year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)  # so that a leap day comes last
          days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 719469
          clock, sign, offset = text[11:].partition("+" if "+" in text else "-")
          return 24 * days + hours(clock) - hours(offset) * (1 if sign == "+" else -1)
      """;

  private PythonParts() {}

  static String answers(ModelGraph graph) {
    return (graph.answers().getFirst() instanceof Decoded.Label ? LABELS : NUMBERS) + (graph.hasMemory() ? RESET : "");
  }

  static String reader(RawInput.Kind kind) {
    return switch (kind) {
      case NUMBER -> READ_NUMBER;
      case CATEGORY -> READ_CATEGORY;
      case DATE -> READ_DATE;
    };
  }
}
