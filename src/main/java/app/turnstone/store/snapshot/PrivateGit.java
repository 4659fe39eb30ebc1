package app.turnstone.store.snapshot;

import app.turnstone.base.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/** Opens our repositories with JGit cut off from the computer's own Git: its settings, its program and its environment. */
final class PrivateGit {
    private static final int FORMAT = 1;

    /** Speed matters more than size, as terrain and foliage are large. An object is on the disk before a ref names it. */
    private static final String CONFIG = """
            [core]
            \trepositoryformatversion = 0
            \tbare = true
            \tcompression = 1
            \tfsyncObjectFiles = true
            \tfsyncRefFiles = true
            [turnstone]
            \tformat = \
            """ + FORMAT + "\n";

    static {
        SystemReader.setInstance(new Isolated(SystemReader.getInstance()));
    }

    private PrivateGit() {}

    /** JGit's own {@code create} starts a shell, to learn about file modes that a bare repository has no use for. */
    static void create(Path folder, Path map) throws IOException {
        Files.createDirectories(folder.resolve("objects"));
        Files.createDirectories(folder.resolve("refs"));
        Files.writeString(folder.resolve("config"), CONFIG);
        Files.writeString(folder.resolve("description"), "Turnstone's snapshots of " + map + "\n");
        Files.writeString(folder.resolve("HEAD"), "ref: refs/heads/unused\n");
    }

    static Repository open(Path folder) throws IOException {
        Repository repository =
                new FileRepositoryBuilder().setGitDir(folder.toFile()).setBare().build();
        if (repository.getConfig().getInt("turnstone", "format", FORMAT) > FORMAT) {
            repository.close();
            throw new Refusal(folder + " was written by a newer Turnstone");
        }
        return repository;
    }

    private static final class Isolated extends SystemReader.Delegate {
        Isolated(SystemReader system) {
            super(system);
        }

        @Override
        public FileBasedConfig openUserConfig(@Nullable Config parent, FS fs) {
            return new NoSettings(fs);
        }

        @Override
        public FileBasedConfig openSystemConfig(@Nullable Config parent, FS fs) {
            return new NoSettings(fs);
        }

        @Override
        public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
            return new NoSettings(fs);
        }

        @Override
        public @Nullable String getenv(String variable) {
            return variable.startsWith("GIT_") ? null : super.getenv(variable);
        }

        /** Looking the real one up can wait on the network. */
        @Override
        public String getHostname() {
            return "localhost";
        }
    }

    /** Empty, but for the coarsest timestamp resolution in use; given none, JGit spends seconds measuring it. */
    private static final class NoSettings extends FileBasedConfig {
        NoSettings(FS fs) {
            super(null, null, fs);
        }

        @Override
        public @Nullable String getString(String section, @Nullable String subsection, String name) {
            return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION) ? "2 seconds" : null;
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }
}
