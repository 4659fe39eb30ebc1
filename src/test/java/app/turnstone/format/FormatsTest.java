package app.turnstone.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.LightSlot.Amount;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.Visibility;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcollections.TreePVector;

class FormatsTest {
    private static final String V = "0000803f0000004000004040";
    private static final String GUID = "1000" + "33221100554477668899aabbccddeeff";

    /** One record in the first region, and none in the others. */
    private static String grid(String record) {
        return "0100" + record + "0000".repeat(4095);
    }

    private static Bytes hex(String digits) {
        return Bytes.wrap(HexFormat.of().parseHex(digits));
    }

    private static <T> T read(LevelFile<T> file, String digits) {
        Part<T> part = Formats.decode(file, hex(digits));
        assertThat(part.damage()).isNull();
        assertThat(part.kept().size()).as("bytes left over").isZero();
        assertThat(Formats.encode(part)).isEqualTo(hex(digits));
        return part.value();
    }

    private static <T> T rewritten(LevelFile<T> file, T value) {
        return Formats.decode(file, Formats.encode(Part.present(file, value))).value();
    }

    @Test
    void readsObjectsInTheVersionsThatNoRealMapHas() {
        assertThat(read(LevelFile.OBJECTS, "00").rows()).isEmpty();
        assertThat(read(LevelFile.OBJECTS, "02" + "0900000000000000" + grid(V + V + "0500"))
                        .owner())
                .isEqualTo(9);
        assertThat(read(LevelFile.OBJECTS, "04" + grid(V + V + V + "0500"))
                        .rows()
                        .get(0)
                        .scale())
                .isEqualTo(new Vec3(1, 2, 3));
        assertThat(read(LevelFile.OBJECTS, "07" + grid(V + V + V + "0500" + "0141" + "02"))
                        .rows()
                        .get(0)
                        .origin())
                .isEqualTo(2);
        assertThat(read(LevelFile.OBJECTS, "08" + grid(V + V + V + "0500" + "00" + GUID + "00"))
                        .rows()
                        .get(0)
                        .guid())
                .hasToString("00112233445566778899aabbccddeeff");
        assertThat(read(LevelFile.OBJECTS, "0a" + "08000000" + grid(V + V + V + "0500" + GUID + "00" + "07000000"))
                        .rows()
                        .get(0)
                        .instanceId())
                .isEqualTo(7);
    }

    @Test
    void readsTheOtherFilesInTheVersionsThatNoRealMapHas() {
        String slots = "04" + "0000803f00".repeat(4);
        assertThat(read(LevelFile.TREES, "04" + grid("09" + V + "01"))
                        .rows()
                        .get(0)
                        .id())
                .isEqualTo(3);
        assertThat(read(LevelFile.TREES, "07" + "01000000" + GUID + V + "00")
                        .rows()
                        .get(0)
                        .position()
                        .z())
                .isEqualTo(3);
        assertThat(read(LevelFile.ROADS, "01" + "01" + "0204" + V + "0000803f000000400000a041")
                        .rows()
                        .get(0)
                        .joints()
                        .get(0)
                        .forward())
                .isEqualTo(new Vec3(0, 0, 2.5f));
        assertThat(read(LevelFile.ROADS, "03" + "0100" + "01000001" + V + V + V + "01")
                        .rows()
                        .get(0)
                        .loop())
                .isTrue();
        assertThat(read(LevelFile.NAV_FLAGS, "03" + "01" + V + "0000803f0000803f")
                        .extent(1))
                .isEqualTo(528);
        assertThat(read(LevelFile.NAV_ZOMBIES, "01" + "01" + "00").get(0)).isEqualTo(NavZombies.Entry.DEFAULT);
        assertThat(read(LevelFile.NODES, "01" + "01" + V + "01" + "0000803f")
                        .pending()
                        .get(0)
                        .volume()
                        .radius())
                .isEqualTo(512);
        assertThat(read(LevelFile.NODES, "08" + "02" + V + "03" + "0000803f" + V + "00" + "0141")
                        .pending())
                .extracting(HierarchyItem::type)
                .containsExactly(ItemType.LOCATION);
        assertThat(read(LevelFile.ZOMBIE_TABLES, "01" + "01" + "ffffff" + "0141" + "02" + slots)
                        .tables()
                        .get(0)
                        .xp())
                .isEqualTo(5);
        assertThat(read(
                                LevelFile.ZOMBIE_TABLES,
                                "04" + "0900000000000000" + "01" + "ffffff00" + "01c80014" + "02" + slots)
                        .tables()
                        .get(0)
                        .xp())
                .isEqualTo(40);
        assertThat(read(LevelFile.VEHICLES, "02" + "0900000000000000" + "01" + "ffffff0000" + "0100" + "00" + V + "2d")
                        .points()
                        .get(0)
                        .yaw())
                .isEqualTo(90);
        assertThat(read(LevelFile.ANIMALS, "02" + "01" + "ffffff0000" + "0100" + "00" + V)
                        .points())
                .hasSize(1);
        assertThat(read(LevelFile.PLAYERS, "02" + "0900000000000000" + "01" + V + "00")
                        .points()
                        .get(0)
                        .alternate())
                .isFalse();
        assertThat(read(LevelFile.VISIBILITY, "01" + "00" + "01".repeat(7)).hidden())
                .containsExactly(Visibility.Layer.ROADS);
        assertThat(read(LevelFile.LIGHTING, "02" + "00".repeat(17 + 48 + 64) + "0000803f" + "00".repeat(4 + 12))
                        .inForce()
                        .seaLevel())
                .isEqualTo(0.5f);
        assertThat(read(LevelFile.LIGHTING, "05" + "00".repeat(25 + 4 * 43))
                        .slots()
                        .get(0)
                        .get(Amount.RAYS))
                .isEqualTo(0.25f);
    }

    @Test
    void aVersionRisesOnlyAsFarAsTheEditNeeds() {
        LevelObjects old = read(LevelFile.OBJECTS, "03" + grid(V + V + "0500"));
        LevelObject first = old.rows().get(0);

        assertThat(rewritten(
                                LevelFile.OBJECTS,
                                old.withRows(Rows.of(List.of(first.withTransform(Vec3.ONE, Vec3.ZERO, Vec3.ONE)))))
                        .version())
                .isEqualTo(3);
        assertThat(rewritten(
                                LevelFile.OBJECTS,
                                old.withRows(Rows.of(List.of(first.withTransform(Vec3.ONE, Vec3.ZERO, Vec3.all(2))))))
                        .version())
                .isEqualTo(4);
        LevelObjects renumbered =
                rewritten(LevelFile.OBJECTS, old.withRows(Rows.of(List.of(first.withInstanceId(40)))));
        assertThat(renumbered.version()).isEqualTo(9);
        assertThat(renumbered.nextInstanceId()).isEqualTo(41);
    }

    @Test
    void oldLightingKeepsItsVersionAndItsUncappedFogUntilItCannot() {
        LightSlot foggy = LightSlot.DARK.with(Amount.FOG, 0.9f);
        Lighting old = new Lighting(
                11,
                Lighting.EMPTY.cycle(),
                1,
                0,
                Lighting.Weather.OFF,
                Lighting.Weather.OFF,
                Collections.nCopies(4, foggy));

        assertThat(old.edit(lighting -> lighting.withSeaLevel(0.2f))).isEqualTo(old.withSeaLevel(0.2f));
        Lighting upgraded = old.edit(it -> new Lighting(
                it.version(),
                it.cycle(),
                1,
                0,
                it.rain(),
                it.snow(),
                TreePVector.from(it.slots()).with(0, foggy.with(Amount.FOG, 0.5f))));
        assertThat(upgraded.version()).isEqualTo(12);
        assertThat(upgraded.slots())
                .extracting(slot -> slot.get(Amount.FOG))
                .containsExactly(0.5f, 0.33f, 0.33f, 0.33f);
    }

    @Test
    void keepsNaNBitsCutNamesAndTrailingBytes() {
        Bytes odd = hex("04" + "01" + "ffffff" + "0241c3" + "0000" + "01" + "00" + "0100c0ff" + "00" + "beef");

        assertThat(Formats.encode(Formats.decode(LevelFile.ITEM_TABLES, odd))).isEqualTo(odd);
    }

    @Test
    void refusesOverflowByName() {
        Rows<SpawnPoint> many = Rows.of(Collections.nCopies(65_536, SpawnPoint.of(0, Vec3.ZERO)));

        assertThatThrownBy(() -> Level.EMPTY.update(LevelFile.PLAYERS, it -> it.withPoints(many)))
                .hasMessageContaining("65,536 player spawns");
        assertThatThrownBy(
                        () -> rewritten(LevelFile.ITEM_POINTS, Spawns.empty(4).withPoints(many)))
                .hasMessageContaining("Spawns/Jars.dat")
                .hasMessageContaining("65,535");
        assertThatThrownBy(() -> ShortText.of("é".repeat(128))).hasMessageContaining("256 bytes");
    }

    @Test
    void regionFilesStandInForAMissingCombinedFile() {
        Level level = RegionFiles.fillIn(
                Level.EMPTY.with(LevelFile.carried("Objects/Objects_1_2.dat"), hex("01" + "0100" + V + V + "0500")));

        assertThat(level.has(LevelFile.OBJECTS)).isFalse();
        assertThat(level.get(LevelFile.OBJECTS).rows())
                .extracting(LevelObject::region)
                .containsExactly(66);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF\"Items\" , [ junk {\"Type\" \"x\"} }[ ]\n\n",
                "\"\" \"a\" \"b\\\"\" ] \\\" \"Items\"[] \"dangling\"",
                "\"Items\"[{}]\"k\"\"v\"\"Items\"[{\"a\"{}}]",
                ""
            })
    void aHierarchyOfAnyLayoutIsWrittenBackAsItWas(String text) {
        Part<Hierarchy> part = Formats.decode(LevelFile.HIERARCHY, Bytes.utf8(text));

        assertThat(part.isReadable()).isEqualTo(text.contains("Items"));
        assertThat(Formats.encode(part)).isEqualTo(Bytes.utf8(text));
    }

    @Test
    void aNewItemFollowsTheFilesLineEndsAndTakesAFreeId() {
        Hierarchy old = Formats.decode(
                        LevelFile.HIERARCHY,
                        Bytes.utf8("\"Available_Instance_ID\" \"2\"\n\"Items\"\n[\n\t{ \"Instance_ID\" \"7\" }\n]"))
                .value();

        Blob written = Formats.encode(Part.present(
                LevelFile.HIERARCHY,
                old.plus(List.of(HierarchyItem.create(ItemType.LOCATION, new Vec3(100.03125f, 1e-5f, 12_345_678))))));

        assertThat(EncodedText.decode(written.read(9999)).text())
                .startsWith(
                        "\"Available_Instance_ID\" \"9\"\n\"Items\"\n[\n\t{ \"Instance_ID\" \"7\" }\n\t{\n\t\t\"Type\" \"SDG.Unturned.LocationDevkitNode, Assembly")
                .contains(
                        "\"Instance_ID\" \"8\"",
                        "\t\t\t\t\"X\" \"100.0313\"\n\t\t\t\t\"Y\" \"1E-05\"\n\t\t\t\t\"Z\" \"1.234568E+07\"")
                .endsWith("\n\t\t}\n\t}\n]");
    }

    @Test
    void endlessNestingIsRefused() {
        assertThat(Formats.decode(LevelFile.HIERARCHY, Bytes.utf8("\"a\"{".repeat(100_000)))
                        .damage()
                        .cause())
                .contains("nest more than 64");
    }
}
