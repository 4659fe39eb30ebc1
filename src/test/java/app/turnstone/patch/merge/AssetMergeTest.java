package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.diff.Change;
import app.turnstone.diff.MapDiff;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetMergeTest {
    private static final String TABLE = "Bundles/Frost_Guns/Frost_Guns.dat";
    private static final String TALK = "Bundles/Talk/Talk.dat";
    private static final String TEXTS = "Bundles/Talk/English.dat";
    private static final String HEAD = "GUID " + new Guid(4, 4) + "\r\nType Spawn\r\nID 50000\r\n// rare first\r\n";

    private static Level with(Level level, String path, String text) {
        return level.with(LevelFile.carried(path), Bytes.utf8(text));
    }

    private static String text(Level level, String path) {
        return EncodedText.decode(level.get(LevelFile.carried(path)).read(9999)).text();
    }

    /** From ids and weights in turn. */
    private static Level table(boolean listed, int... entries) {
        String lines = IntStream.range(0, entries.length / 2)
                .mapToObj(i -> listed
                        ? "\t{\r\n\t\tLegacyAssetId " + entries[2 * i] + "\r\n\t\tWeight " + entries[2 * i + 1]
                                + "\r\n\t}\r\n"
                        : "Table_" + i + "_Asset_ID " + entries[2 * i] + "\r\nTable_" + i + "_Weight "
                                + entries[2 * i + 1] + "\r\n")
                .collect(Collectors.joining());
        return with(
                Level.EMPTY,
                TABLE,
                HEAD
                        + (listed
                                ? "Tables\r\n[\r\n" + lines + "]\r\n"
                                : "Tables " + entries.length / 2 + "\r\n" + lines));
    }

    private static Reconciliation merge(Level base, Level ours, Level theirs, Side choice) {
        return Reconciliation.of(new ThreeVersions<>(base, ours, theirs), Catalogue.EMPTY, conflict -> choice);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWeightFollowsItsEntryWhileTheOtherSideRemovesAndAddsSome(boolean listed) {
        Level base = table(listed, 1, 10, 2, 20, 3, 30);
        Level ours = table(listed, 2, 25, 3, 30, 4, 40);
        Level theirs = table(listed, 1, 10, 2, 20, 3, 35, 5, 50);
        Reconciliation merged = merge(base, ours, theirs, Side.OURS);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(text(merged.level(), TABLE)).isEqualTo(text(table(listed, 2, 25, 3, 35, 4, 40, 5, 50), TABLE));
        assertThat(text(merge(base, theirs, ours, Side.OURS).level(), TABLE))
                .isEqualTo(text(table(listed, 2, 25, 3, 35, 5, 50, 4, 40), TABLE));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneWeightChangedTwiceIsAConflictAboutThatEntryAlone(boolean listed) {
        Reconciliation merged = merge(
                table(listed, 1, 50, 2, 50), table(listed, 1, 10, 2, 90), table(listed, 1, 150, 2, 50), Side.THEIRS);
        assertThat(merged.conflicts())
                .extracting(conflict -> conflict.what() + ": " + conflict.ours().text() + " or "
                        + conflict.theirs().text())
                .containsExactly("Frost Guns, item 1: 10%, weight 10 or 75%, weight 150");
        assertThat(text(merged.level(), TABLE)).isEqualTo(text(table(listed, 1, 150, 2, 90), TABLE));
    }

    @Test
    void anEntryThatOneRemovedAndTheOtherChangedIsAChoice() {
        Level base = table(false, 1, 10, 2, 20);
        assertThat(text(
                        merge(base, table(false, 2, 20), table(false, 1, 15, 2, 20), Side.OURS)
                                .level(),
                        TABLE))
                .isEqualTo(text(table(false, 2, 20), TABLE));
        Reconciliation kept = merge(base, table(false, 2, 20), table(false, 1, 15, 2, 20), Side.THEIRS);
        assertThat(kept.conflicts()).hasSize(1);
        assertThat(SpawnTableFile.children(
                        DatFile.read(kept.level().get(LevelFile.carried(TABLE))).body()))
                .containsExactly(SpawnEntry.item(1, 15), SpawnEntry.item(2, 20));
    }

    @Test
    void twoNewResponsesBothStayWithTheirTextsAndIndices() {
        String head = "Type Dialogue\nID 5000\nMessages 1\nMessage_0_Pages 1\n";
        Level base = with(with(Level.EMPTY, TALK, head + "Responses 1\n"), TEXTS, "Response_0 Bye\n");
        Level ours = with(
                with(base, TALK, head + "Responses 2\nResponse_1_Vendor 6000\n"),
                TEXTS,
                "Response_0 Bye\nResponse_1 Trade\n");
        Level theirs = with(
                with(
                        base,
                        TALK,
                        head + "Message_0_Responses 1\nMessage_0_Response_0 1\nResponses 2\nResponse_1_Quest 7000\n"),
                TEXTS,
                "Response_0 Farewell\nResponse_1 Work\n");
        Reconciliation merged = merge(base, ours, theirs, Side.OURS);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(text(merged.level(), TALK))
                .isEqualTo(
                        head
                                + "Message_0_Responses 1\nMessage_0_Response_0 2\nResponses 3\nResponse_1_Vendor 6000\nResponse_2_Quest 7000\n");
        assertThat(text(merged.level(), TEXTS)).isEqualTo("Response_0 Farewell\nResponse_1 Trade\nResponse_2 Work\n");
        assertThat(MapDiff.between(base, theirs, Catalogue.EMPTY).digest())
                .singleElement()
                .asString()
                .contains("response 0, text: Bye → Farewell", "added response 1 (Work)");
    }

    @Test
    void aDifferenceIsToldInSharesAndCanBeTakenBack() {
        Level before = table(false, 1, 12, 2, 88);
        Level after = table(false, 1, 4, 2, 96);
        MapDiff diff = MapDiff.between(before, after, Catalogue.EMPTY);
        assertThat(diff.digest()).containsExactly("Frost Guns: item 1 12% → 4%, item 2 88% → 96%");
        assertThat(text(diff.carry(diff.settings(), Change.End.BEFORE, after, Catalogue.EMPTY), TABLE))
                .isEqualTo(text(before, TABLE));
    }
}
