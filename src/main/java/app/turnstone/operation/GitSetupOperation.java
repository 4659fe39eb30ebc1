package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.store.repo.GitRisks;
import app.turnstone.store.repo.MapRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the attributes and ignores with which Git leaves a map's files as they are. */
public record GitSetupOperation() implements Operation {
    @Override
    public String title() {
        return "Prepare for Git";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) throws IOException {
        GitRisks risks = GitRisks.of(map.stored());
        List<String> notices = new ArrayList<>();
        if (!risks.converted().isEmpty()) {
            notices.add(
                    "Commit " + Words.some(risks.converted(), 3)
                            + " together with .gitattributes if Git now lists them as changed, so that everyone gets the same bytes");
        }
        if (!risks.ignored().isEmpty()) {
            notices.add("Git no longer ignores " + Words.some(risks.ignored(), 3) + ", which the map needs");
        }
        return Proposal.of(risks.ended(map.level())).withNotices(notices);
    }

    /** Once the files are saved: ignoring a folder does nothing while Git still tracks it. Gives what to tell the user. */
    public String finish(Path folder) throws IOException {
        Optional<MapRepository> found = MapRepository.of(folder);
        if (found.isEmpty()) {
            return "The map is ready for Git. It is in no repository yet: add its folder in your Git program";
        }
        try (MapRepository repository = found.get()) {
            return repository.untrack(List.of("Editor"))
                    ? "The map is ready for Git. The next commit takes Editor/ out of the repository; your own copy of it stays"
                    : "The map is ready for Git. Commit .gitattributes and .gitignore";
        }
    }
}
