package app.turnstone.cli.session;

import app.turnstone.base.Refusal;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads an option that is a few numbers with commas between them. */
public final class Numbers {
    private static final int LARGEST = 1_000_000;

    private Numbers() {}

    /** Refuses any text that does not have the form, such as "X,Z". */
    public static double[] parse(String option, String form, String text) {
        double[] values = Stream.of(text.split(",", -1))
                .mapToDouble(part -> NumberUtils.toDouble(part.strip(), Double.NaN))
                .toArray();
        if (values.length != form.split(",", -1).length
                || !DoubleStream.of(values).allMatch(value -> Math.abs(value) <= LARGEST)) {
            throw new Refusal(option + " takes " + form
                    + ": numbers of up to a million, with commas between them and a point for decimals. It was given \""
                    + text + "\"");
        }
        return values;
    }
}
