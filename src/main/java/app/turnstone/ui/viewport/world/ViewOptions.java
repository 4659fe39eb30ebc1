package app.turnstone.ui.viewport.world;

import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;

/**
 * How the 3D view draws.
 *
 * @param time of day, from 0 at sunrise to 1 at the next
 * @param smooth whether to antialias, which is slow without a graphics card
 * @param shaded whether there are shadows, and a sky with sun and clouds
 */
public record ViewOptions(
        ObservableDoubleValue time,
        ObservableValue<Boolean> smooth,
        ObservableValue<Boolean> hazy,
        ObservableValue<Boolean> shaded,
        ObservableValue<Boolean> trueLight) {}
