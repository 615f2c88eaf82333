package dev.neurogrove;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RestController;

class ArchitectureTest {

  private static final JavaClasses PRODUCT = new ClassFileImporter()
      .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("dev.neurogrove");
  private static final List<String> FEATURES =
      Stream.of("experiments", "runs", "models", "problems", "datasets", "engine")
          .map(feature -> "dev.neurogrove." + feature + "..").toList();

  @Test
  void dependenciesRunOneWay() {
    for (int below = 1; below < FEATURES.size(); below++) {
      noClasses().that().resideInAPackage(FEATURES.get(below)).should().dependOnClassesThat()
          .resideInAnyPackage(FEATURES.subList(0, below).toArray(String[]::new)).check(PRODUCT);
    }
    slices().matching("dev.neurogrove.runs.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void thePlatformUsesNoFeature() {
    noClasses().that().resideInAPackage("dev.neurogrove.platform..").should().dependOnClassesThat()
        .resideInAnyPackage(FEATURES.toArray(String[]::new)).check(PRODUCT);
  }

  @Test
  void theEngineHasNoFrameworkAndNoInputOrOutput() {
    noClasses().that().resideInAPackage("dev.neurogrove.engine..").should().dependOnClassesThat()
        .resideInAnyPackage("dev.neurogrove.platform..", "org.springframework..", "jakarta.persistence..",
            "tools.jackson..", "org.slf4j..", "java.io..", "java.nio.file..", "java.net..", "java.sql..")
        .check(PRODUCT);
  }

  @Test
  void vectorCodeStaysInItsCorner() {
    noClasses().that().resideOutsideOfPackages("..engine.kernel", "..engine.vectors").should().dependOnClassesThat()
        .resideInAPackage("jdk.incubator.vector..").check(PRODUCT);
    noClasses().that().resideInAPackage("..engine..").and().resideOutsideOfPackage("..engine.kernel").should()
        .dependOnClassesThat().resideInAPackage("java.lang.foreign..").check(PRODUCT);
  }

  @Test
  void onlyThePassesReachTheKernel() {
    noClasses().that()
        .resideOutsideOfPackages("..engine.kernel", "..engine.network", "..engine.training", "..engine.environments")
        .should().dependOnClassesThat().resideInAPackage("..engine.kernel").check(PRODUCT);
  }

  @Test
  void anAlgorithmDoesNotKnowWhatSaysANetworksWorth() {
    noClasses().that().resideInAPackage("..engine.algorithm.*..").should().dependOnClassesThat()
        .resideInAnyPackage("..engine.fitness.*..", "..engine.environments..").check(PRODUCT);
  }

  @Test
  void theEnginesPackagesHaveNoCircle() {
    slices().matching("dev.neurogrove.engine.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theServiceKnowsNoAlgorithm() {
    noClasses().that().resideOutsideOfPackage("dev.neurogrove.engine..").should().dependOnClassesThat()
        .resideInAPackage("dev.neurogrove.engine.algorithm.*..").check(PRODUCT);
  }

  @Test
  void aClassNameHasOneMeaning() {
    assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName)
        .filter(name -> !name.equals("package-info"))).doesNotHaveDuplicates();
  }

  @Test
  void controllersArePackagePrivate() {
    classes().that().areAnnotatedWith(RestController.class).should().bePackagePrivate().check(PRODUCT);
  }
}
