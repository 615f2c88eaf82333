package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.ClockForm;
import dev.neurogrove.datasets.table.Step;
import java.util.List;

/** The durations or times of day of a column, and whether 2:31 is hours and minutes or minutes and seconds. */
final class ClockSurvey {

  private final Sightings seen = new Sightings();
  private final Sightings ambiguous = new Sightings();
  private boolean withHours;
  private boolean withMinutesFirst;
  private boolean beyondADay;

  /** Always true, since any time is one. */
  boolean add(long line, Cell cell, ClockTime time) {
    seen.add(line, cell);
    if (Double.isNaN(time.asHours())) {
      withMinutesFirst = true;
    } else if (time.asHours() == time.asMinutes()) {
      withHours |= time.asHours() != 0;
    } else {
      ambiguous.addFirst(line, cell);
      beyondADay |= Math.abs(time.asHours()) > Step.SECONDS_A_DAY;
    }
    return true;
  }

  Sightings seen() {
    return seen;
  }

  CellRule rule(Place place, ReadOptions options, List<String> warnings) {
    ClockForm form = options.clock();
    if (form == null) {
      form = withMinutesFirst || beyondADay ? ClockForm.MINUTES : ClockForm.HOURS;
      if (ambiguous.any() && withHours && form == ClockForm.HOURS) {
        throw new UnreadableFile("clock", ambiguous.first() + ", " + place.description() + ", could be hours and "
            + "minutes, or minutes and seconds. Set clock=h:mm or clock=m:ss.");
      } else if (ambiguous.any() && !withMinutesFirst) {
        warnings.add("Times such as " + ambiguous.first() + ", " + place.description() + ", were read as "
            + (form == ClockForm.HOURS
                ? "hours and minutes, in seconds. If they are minutes and seconds, set clock=m:ss."
                : "minutes and seconds, in seconds. If they are hours and minutes, set clock=h:mm."));
      }
    }
    return CellRule.clockTimes(options.missing(), form);
  }
}
