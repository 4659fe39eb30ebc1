package app.turnstone.ui.things.tools;

import app.turnstone.edit.placing.Prefab;
import app.turnstone.edit.placing.Stamp;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.function.Function;
import java.util.function.Supplier;

/** Something from the palette that the tools can put down. */
public sealed interface Placeable {
    String label();

    Stamp stamp(Things target, ModelSource models);

    /** One thing, which is made afresh each time since a spawn point's table may have changed. */
    record Single(String label, Function<Things, Thing> make) implements Placeable {
        @Override
        public Stamp stamp(Things target, ModelSource models) {
            return Stamp.of(make.apply(target), target.level(), models);
        }
    }

    /** A prefab, read when it is first needed. */
    record Several(String label, Supplier<Prefab> prefab) implements Placeable {
        @Override
        public Stamp stamp(Things target, ModelSource models) {
            return Stamp.of(prefab.get(), target, models);
        }
    }
}
