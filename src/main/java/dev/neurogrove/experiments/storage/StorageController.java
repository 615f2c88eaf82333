package dev.neurogrove.experiments.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.platform.database.StorageRoom;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Storage")
class StorageController {

  private final StoredSizes sizes;
  private final StorageRoom room;

  StorageController(StoredSizes sizes, StorageRoom room) {
    this.sizes = sizes;
    this.room = room;
  }

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Storage(
  // @formatter:off
      @Schema(description = "The database's files, with its indexes and the room that deletes have left.")
      long databaseBytes,
      @Schema(description = "What its disk has left. Absent for an external database.") @Nullable Long freeBytes,
      @Schema(description = "Whether uploads or submissions are now refused with 507. Runs wait while submissions are.")
      boolean full,
      @Schema(description = "With their runs, generations, checkpoints and models.") List<StoredSizes.Item> experiments,
      @Schema(description = "With their files and cells.") List<StoredSizes.Item> datasets) {}
  // @formatter:on

  @GetMapping("/api/v1/storage")
  @Operation(summary = "See what is stored", description = "The largest experiments and data sets, largest first.")
  Storage getStorage(@Parameter(description = "The most items in each list.")
  @RequestParam(defaultValue = "100") @Min(1) @Max(10_000) int limit) {
    return new Storage(sizes.database(), room.freeBytes(),
        !Arrays.stream(StorageRoom.Kind.values()).allMatch(room::has),
        sizes.experiments(limit), sizes.datasets(limit));
  }
}
