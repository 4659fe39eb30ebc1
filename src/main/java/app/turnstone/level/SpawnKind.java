package app.turnstone.level;

import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Rows;
import java.util.List;
import java.util.Optional;

/** The kinds of spawn point, and the files that hold their points and tables. */
public enum SpawnKind {
    ITEM("Item", LevelFile.ITEM_POINTS),
    ZOMBIE("Zombie", LevelFile.ZOMBIE_POINTS),
    VEHICLE("Vehicle", LevelFile.VEHICLES),
    ANIMAL("Animal", LevelFile.ANIMALS),
    PLAYER("Player", LevelFile.PLAYERS);

    private final String label;
    private final LevelFile<Spawns> pointsFile;

    SpawnKind(String label, LevelFile<Spawns> pointsFile) {
        this.label = label;
        this.pointsFile = pointsFile;
    }

    public String label() {
        return label;
    }

    public LevelFile<Spawns> pointsFile() {
        return pointsFile;
    }

    /** For items, vehicles and animals. Zombies have {@link LevelFile#ZOMBIE_TABLES}, and players have no tables. */
    public Optional<LevelFile<Spawns>> tablesFile() {
        return switch (this) {
            case ITEM -> Optional.of(LevelFile.ITEM_TABLES);
            case VEHICLE, ANIMAL -> Optional.of(pointsFile);
            case ZOMBIE, PLAYER -> Optional.empty();
        };
    }

    /** Whether its points are filed by region, and so cannot lie outside the grid. */
    public boolean inGrid() {
        return this == ITEM || this == ZOMBIE;
    }

    public Rows<SpawnPoint> points(Level level) {
        return level.get(pointsFile).points();
    }

    /** The name of each table, by index. */
    public List<String> tableNames(Level level) {
        if (this == ZOMBIE) {
            return level.get(LevelFile.ZOMBIE_TABLES).tables().stream()
                    .map(table -> table.name().toString())
                    .toList();
        }
        return tablesFile().stream()
                .flatMap(file -> level.get(file).tables().stream())
                .map(table -> table.name().toString())
                .toList();
    }
}
