package app.turnstone.cli.models;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.Unpacking;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.FileBlob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "bundle", description = "Lists the prefabs and textures in a .masterbundle or .unity3d file.")
public final class BundleCommand implements Callable<Integer> {
    private final Session session;

    @Parameters(index = "0", paramLabel = "FILE", description = "A Unity asset bundle.")
    private Path file = Path.of("");

    @Mixin
    private JsonOption json = new JsonOption();

    public BundleCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (Files.isDirectory(file)) {
            throw new Refusal(file + " is a folder; give a .masterbundle or .unity3d file");
        }
        BundleContents contents;
        try (Bundle bundle = Unpacking.everything(BundleContents.MAX_SIDE)
                .open(Container.read(FileBlob.of(file)), "Unpacking " + file.getFileName(), session.progress())) {
            contents = BundleContents.of(file.toString(), bundle);
        } catch (BundleException e) {
            throw new Refusal(file + " is " + e.getMessage(), e);
        }
        if (json.on) {
            session.printJson(contents);
        } else {
            print(contents);
        }
        contents.problems().forEach(session::note);
        return contents.problems().isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private void print(BundleContents contents) {
        session.print(Words.format(
                "Unity %s, %s: %s, %s",
                contents.unity(),
                contents.container(),
                Words.count(contents.prefabs().size(), "prefab"),
                Words.count(contents.textures().size(), "texture")));
        table(
                List.of("Prefab", "Triangles", "Size in metres"),
                contents.prefabs().stream()
                        .map(prefab ->
                                List.of(prefab.path(), String.valueOf(prefab.triangles()), size(prefab.bounds()))));
        table(
                List.of("Mesh", "Triangles", "Size in metres"),
                Objects.requireNonNullElse(contents.meshes(), List.<BundleContents.MeshFacts>of()).stream()
                        .map(mesh -> List.of(mesh.name(), String.valueOf(mesh.triangles()), size(mesh.bounds()))));
        table(
                List.of("Texture", "Pixels", "Format", "Mean colour"),
                contents.textures().stream()
                        .map(texture -> List.of(
                                texture.name(),
                                texture.size().get(0) + " x " + texture.size().get(1),
                                texture.format(),
                                colour(texture.mean()))));
    }

    private void table(List<String> header, Stream<List<String>> rows) {
        List<List<String>> all = Stream.concat(Stream.of(header), rows)
                .map(row -> row.stream()
                        .map(cell -> cell.replaceAll("\\p{Cntrl}", " "))
                        .toList())
                .toList();
        if (all.size() > 1) {
            session.print("");
            session.printTable(all);
        }
    }

    private static String size(@Nullable List<Double> box) {
        return box == null
                ? "-"
                : Words.format(
                        "%.2f x %.2f x %.2f",
                        box.get(3) - box.get(0), box.get(4) - box.get(1), box.get(5) - box.get(2));
    }

    private static String colour(@Nullable List<Double> mean) {
        return mean == null
                ? "-"
                : Words.format(
                        "#%02X%02X%02X", Math.round(mean.get(0)), Math.round(mean.get(1)), Math.round(mean.get(2)));
    }
}
