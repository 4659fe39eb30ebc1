package app.turnstone.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DatFileTest {
    private static DatFile parse(String text) {
        return DatFile.parse(Bytes.utf8(text));
    }

    private static String text(DatFile file) {
        return EncodedText.decode(file.bytes()).text();
    }

    @Test
    void readsValuesAsTheGameDoes() {
        Dat root = parse("""
                / a comment
                Name First\r
                NAME Rifle, long // not a comment
                "Quoted key" "two
                lines \\"x\\" \\q", Next a\\nb\rFlag
                Big 1,000.0
                Half 2.5
                Yes y
                """).root();
        assertThat(root.text("name")).contains("Rifle, long // not a comment");
        assertThat(root.text("Quoted key")).contains("two\nlines \"x\" \\q");
        assertThat(root.text("Next")).contains("a\nb");
        assertThat(List.of(root.has("Flag"), root.bool("Flag", false), root.bool("Yes", false)))
                .containsExactly(true, false, true);
        assertThat(List.of(root.integer("Big", 0), root.integer("Half", -1))).containsExactly(1000, -1);
    }

    @Test
    void anOpenerCountsOnlyOnTheLineAfterItsKey() {
        Dat root = parse("Same { a\nList\n[\nx\n{\nk v\n},\n}\n[\n]\n]\nDetached\n\n{\nInner 1\n}\nOpen\n{\nLast 2")
                .root();
        assertThat(root.text("Same")).contains("{ a");
        assertThat(root.get("List").items()).hasSize(3);
        assertThat(root.get("List").items().get(1).text("k")).contains("v");
        assertThat(root.keys()).containsExactly("Same", "List", "Detached", "Inner", "Open");
        assertThat(root.get("Open").integer("Last", 0)).isEqualTo(2);
    }

    @Test
    void editsChangeOnlyTheirLine() {
        DatFile file = parse("// mine\r\nname\tOld\r\n\r\n\"Tip_0\" \"a\" // why\r\nTip_1 b");
        assertThat(text(file.set("Name", "New").set("Tip_0", "say \"hi\"").set("Tip_2", "x\ny")))
                .isEqualTo("// mine\r\nname\tNew\r\n\r\n\"Tip_0\" \"say \\\"hi\\\"\" // why\r\nTip_1 b\r\nTip_2 x\\ny");
        assertThat(file.set("Tip_2", "c").unset("Tip_2").bytes()).isEqualTo(file.bytes());
    }

    @Test
    void refusesWhatItCannotReadOrWrite() {
        assertThatThrownBy(() -> parse("a\n" + "[".repeat(100_000)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("64");
        assertThatThrownBy(() -> parse("Name \"open").set("Tip_0", "x")).hasMessageContaining("not closed");
        assertThat(DatFile.parse(Bytes.wrap("Name Åre".getBytes(StandardCharsets.ISO_8859_1)))
                        .encodingProblem())
                .get()
                .asString()
                .contains("not UTF-8");
    }

    @Property(seed = "11", tries = 500)
    void anyTextReadsBack(
            @ForAll("awkward") String key, @ForAll("awkward") String first, @ForAll("awkward") String second) {
        DatFile file = parse("Flag \nName x\n")
                .set(key, first)
                .set("Flag", first)
                .set("Name", second)
                .set("Last", "z")
                .set(key, second);
        Dat reread = DatFile.parse(file.bytes()).root();
        assertThat(Stream.of(key, "Flag", "Name", "Last")
                        .map(name -> reread.text(name).orElseThrow()))
                .containsExactly(second, first, second, "z");
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings().withChars("an \t\r\n\"\\/{}[],é").ofMaxLength(6);
    }

    @Test
    void aValueThatStartsWithAnySpaceIsQuoted() {
        for (String space : List.of(" ", "\u00A0", "\u3000", "\u2003", "\u0085", "\f")) {
            assertThat(DatFile.EMPTY.set("Name", space + "Isle").bytes())
                    .isEqualTo(Bytes.utf8("Name \"" + space + "Isle\"\n"));
        }
    }

    @Test
    void anEditByPathRewritesOnlyItsOwnValue() {
        String text =
                "\"Asset\"\r\n{\r\n\t\"List\"\r\n\t[\r\n\t\t{\r\n\t\t\t//Fog\r\n\t\t\t\"Max\" \".6\"}\r\n\t\t{\"GUID\" \"a\"}\r\n\t]\r\n}";
        DatFile file = DatFile.parse(Bytes.utf8(text));

        file = DatTree.with(file, List.of("List", 0, "Max"), Json.of("1"));
        file = DatTree.with(file, List.of("List", 1, "Name"), Json.of("a \"b\""));
        file = DatTree.with(file, List.of("List", 2), Json.of("c"));
        file = DatTree.with(file, List.of("New", 0, "Key"), Json.of("d"));
        file = DatTree.with(file, List.of("List", 1, "GUID"), Json.NULL);

        assertThat(DatTree.toJson(file.body()).toString())
                .isEqualTo(
                        "{\"List\": [{\"Max\": \"1\"}, {\"Name\": \"a \\\"b\\\"\"}, \"c\"], \"New\": [{\"Key\": \"d\"}]}");
        assertThat(EncodedText.decode(file.bytes()).text())
                .startsWith(text.substring(0, text.indexOf("\"Max")))
                .doesNotContainPattern("[^\r]\n");
    }
}
