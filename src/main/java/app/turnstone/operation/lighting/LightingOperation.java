package app.turnstone.operation.lighting;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Lighting;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;

/** Gives a map the colours and the day of other lighting. Its sea, snow and weather stay. */
public record LightingOperation(String name, Lighting source) implements Operation {
    public static LightingOperation of(LightingPreset preset) {
        return new LightingOperation(preset.label(), preset.lighting());
    }

    public static LightingOperation ofMap(Path folder) throws IOException {
        StoredMap other = LevelLoader.load(folder, LevelFile.LIGHTING::equals, Progress.NONE);
        if (!other.level().has(LevelFile.LIGHTING)
                || !other.level().part(LevelFile.LIGHTING).isReadable()) {
            throw new Refusal(other.name() + " has no lighting that can be read");
        }
        return new LightingOperation(
                other.name(), other.level().get(LevelFile.LIGHTING).inForce());
    }

    @Override
    public String title() {
        return "Take the lighting of " + name;
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        return Proposal.of(on(map.level()));
    }

    /** A level without lighting gets no sea with it. */
    public Level on(Level level) {
        Lighting own = level.has(LevelFile.LIGHTING)
                ? level.get(LevelFile.LIGHTING)
                : LevelTemplate.lighting().withSeaLevel(1);
        Lighting next = own.edit(now -> new Lighting(
                now.version(),
                source.cycle(),
                now.seaLevel(),
                now.snowLevel(),
                now.rain(),
                now.snow(),
                source.slots()));
        return level.has(LevelFile.LIGHTING)
                ? level.update(LevelFile.LIGHTING, old -> next.equals(old) ? old : next)
                : level.with(LevelFile.LIGHTING, next);
    }
}
