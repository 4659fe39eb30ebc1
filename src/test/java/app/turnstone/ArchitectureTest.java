package app.turnstone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.Workspace;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.concurrent.Executor;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "base",
            "config",
            "level",
            "format",
            "unity",
            "assets",
            "geometry",
            "things",
            "links",
            "patch",
            "model",
            "player",
            "edit",
            "arena",
            "loot",
            "reach",
            "story",
            "store",
            "example",
            "diff",
            "kick",
            "render",
            "bake",
            "generate",
            "check",
            "operation",
            "workspace",
            "sync",
            "cli",
            "ui");
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
            .importPackages("app.turnstone");

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] later = LAYERS.subList(i + 1, LAYERS.size()).stream()
                    .map(ArchitectureTest::layer)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(layer(LAYERS.get(i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .allowEmptyShould(true)
                    .check(CODE);
        }
    }

    @Test
    void everyClassIsInALayer() {
        assertThat(CODE.stream()
                        .map(type -> StringUtils.split(type.getPackageName() + ".base", '.')[2])
                        .distinct())
                .isSubsetOf(LAYERS);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("app.turnstone.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage(layer("ui"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void onlySyncOpensSockets() {
        noClasses()
                .that()
                .resideOutsideOfPackage("app.turnstone.sync.net")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "io[.]netty[.].*|java[.](net|nio[.]channels)[.].*(Socket|SocketChannel|URLConnection|HttpClient)")
                .check(CODE);
    }

    @Test
    void onlyInstallersSeeEveryService() {
        noClasses()
                .that()
                .haveNameNotMatching(".*(Feature|TurnstoneApp|MainWindow|Shell)")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Shell.class)
                .check(CODE);
    }

    @Test
    void theWindowEditsThroughOneEntry() {
        noClasses()
                .that()
                .resideInAPackage(layer("ui"))
                .and()
                .doNotBelongToAnyOf(MapEdits.class)
                .should()
                .accessTargetWhere(JavaAccess.Predicates.targetOwner(JavaClass.Predicates.type(Workspace.class))
                        .and(JavaAccess.Predicates.target(
                                HasName.Predicates.nameMatching("edit|preview|commitPreview|setOutsideHistory"))))
                .check(CODE);
    }

    @Test
    void theWindowStartsThreadsInOnePlace() {
        noClasses()
                .that()
                .resideInAPackage(layer("ui"))
                .and()
                .doNotBelongToAnyOf(Tasks.class)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Executor.class)
                .check(CODE);
    }

    @Test
    void bothFacesChangeWholeMapsThroughOperations() {
        noClasses()
                .that()
                .resideInAnyPackage(layer("ui"), layer("cli"))
                .should()
                .accessClassesThat()
                .haveNameMatching(".*[.]combine[.](Shift|Merge|Resize)")
                .check(CODE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CODE.stream()
                        .map(type -> type.getPackage())
                        .distinct()
                        .filter(it -> !it.isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }

    private static String layer(String name) {
        return "app.turnstone." + name + "..";
    }
}
