package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Limits;
import java.io.InputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What cannot be read for certain is refused with its cause, and the parameter that is named settles it. */
public class RefusalsTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  private Dataset read(String lines, String query) {
    return catalog.add(lines.replace(" / ", "\n").getBytes(UTF_8), Options.of(query));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`',
      textBlock = """
          a,b,c / 1,2,3 / 4,5 / 6,7,8            | line 3 has 2 cells, but the header in line 1 has 3: '4, 5'. In all, 1 line of 3 is short | skipLines=3
          a,b,c / 1,2,3 / 6,7,8 / 4,5            | line 4 has 2 cells                                    | skipLines=4
          a,b,c / 1,2 / 4,5,6 / 6,7,8            | line 2 has 2 cells                                    | skipLines=2
          1,2 / 3,4,5 / 6,7,8 / 1,1,1            | line 1 has 2 cells, but the other rows have 3         | skipLines=1
          a,b / 1,2 / 4,5,6 / 7,8                | line 3 has 3 cells, but the header in line 1 has 2: '4, 5, 6' | skipLines=3
          a,b,c / 1,2 / 3,4 / 5,6                | line 2 has 2 cells                                    | skipLines=1
          a,b / 1,2,3 / 4,5,6 / 7,8,9            | line 2 has 3 cells                                    | skipLines=1
          a,b,c, / 1,2,3, / 4,5, / 6,7,8,        | line 3 has 3 cells                                    | skipLines=3
          a,b / 1,2 / 3,x / 5,6                  | line 3, column 2 ('b'): 'x' is not a number           | missing=x
          a,b / 1,x / 3,4 / 5,6                  | line 2, column 2 ('b'): 'x' is not a number           | type=b:category
          n,b / k,x / l,4 / m,6 / o,7            | line 2, column 2 ('b'): 'x' is not a number           | missing=x
          a,b / 1,2 / 3,inf / 5,6                | 'inf' is not a number                                 | missing=inf
          a,b / 1,2 / 3,1e999 / 5,6              | '1e999' is not a number                               | missing=1e999
          a,b / 1,2 / 3,4 kg / 5,6               | '4 kg' is not a number                                | type=b:text
          a,b / 1,2% / 3,0.4 / 5,6%              | '0.4' is not a number in %                            | skipLines=3
          a,b / 1,$2 / 3,€4 / 5,$6               | '€4' is not a number in $                             | skipLines=3
          a,b / 1,2 / Total,9 / 5,6              | line 3, column 1 ('a'): 'Total'                       | skipLines=3
          d,b / 2024-01-30,1 / 2024-02-30,2 / 2024-03-01,3 | '2024-02-30' is not a date                  | type=d:text
          a;b / 1,234;1 / 2,500;2                | '1,234' in line 2, column 1 ('a'), could have         | decimal=comma
          a;b / 1.234;1 / 250;2                  | decimal=point or decimal=comma                        | decimal=point
          a;b / 1,5;1 / 2.5;2 / 3,5;3            | mixes two decimal marks: '2.5' in line 3              | skipLines=3
          d,b / 01/02/2024,1 / 01/03/2024,2      | dateOrder=dayFirst or dateOrder=monthFirst            | dateOrder=dayFirst
          1,5 oak / 2,5 elm / 3,5 oak            | separator=comma or separator=whitespace               | separator=whitespace
          1,2 / 3 / 4,5                          | line 2 has 1 cell                                     | separator=none
          Size,Other / x,y / 1,2 / 3,4           | could be the header                                   | skipLines=1
          x,2 / 1,4 / 3,6                        | header=true or header=false                           | header=true
          0,1,2 / .5,.1,.3 / .2,.6,.1            | header=true or header=false                           | header=true
          0,1,2 / .1,.2,.3 / .2,.6,.1 / .5,.1,.3 | header=true or header=false                           | header=true
          1,2,3,4 / .5,.1,.3,1 / .2,.6,.1,0      | header=true or header=false                           | header=true
          land,2020,2021 / A,1,2 / B,3,4         | header=true or header=false                           | header=true
          40,45,50,kind / 1,2,3,a / 3,1,2,a / 2,2,1,a / 1,1,1,a | header=true or header=false            | header=true
          1,2,4 / .5,3.1,2.2 / 1.5,.1,4.2 / 2.5,1.1,.2 / .7,3.3,2.4 / 1.7,.3,4.4 / 2.7,1.3,.4 | header=true or | header=true
          hue,size / red,big / blue,small        | header=true or header=false                           | header=false
          """)
  void namesTheCauseAndTheWayOut(String lines, String message, String remedy) {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> read(lines, "")).withMessageContaining(message);
    assertThat(read(lines, remedy).rows()).isGreaterThan(1);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ` /  / `                               | is empty
      a,b                                    | has a header, but no rows
      a,b / 1,2 / 3,"4 / 5,6                 | line 3, column 2 has a quote that is not closed
      [[1, 2], [3, 4]]                       | is JSON, but not one list of records
      """)
  void isNoTable(String lines, String message) {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> read(lines, "")).withMessageContaining(message);
  }

  @Test
  void bytesThatAreNoText() {
    byte[] unmarked = "a,b\n1,2\n3,4\n".getBytes(UTF_16LE);

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(unmarked, Options.of("")))
        .withMessageContaining("encoding=UTF-16LE");
    assertThat(catalog.add(unmarked, Options.of("encoding=UTF-16LE")).rows()).isEqualTo(2);
  }

  @Test
  void aParameterThatTheCellsContradict() {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> read("a,b / 1.5,1 / 2,2", "decimal=comma"))
        .withMessageContaining("'1.5' in line 2");
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    String wide = "7,".repeat(Limits.COLUMNS - 1) + "7\n";
    String tall = "7\n".repeat(Limits.ROWS);

    assertThat(catalog.add(wide + wide).columns()).hasSize(Limits.COLUMNS);
    assertThat(catalog.add(tall).rows()).isEqualTo(Limits.ROWS);
    assertTooLarge(() -> catalog.add(("7," + wide).repeat(2)), "2,001 columns");
    assertTooLarge(() -> catalog.add(tall + "7\n"), "2,000,000 rows");
  }

  @Test
  void anEndlessBodyIsCutOff() {
    InputStream endless = new InputStream() {
      @Override
      public int read() {
        return 0;
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        return length;
      }
    };

    assertTooLarge(() -> SpooledFile.of(endless), "200 MB");
  }

  public static void assertTooLarge(ThrowingCallable call, String limit) {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(call).withMessageContaining(limit)
        .matches(refusal -> refusal.parameter() == null);
  }
}
