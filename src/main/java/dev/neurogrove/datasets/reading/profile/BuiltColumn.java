package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.List;

/**
 * What is left of a column once its blocks are stored.
 *
 * @param digest a hash of the values, whichever way they were spelled
 * @param cleared the numbers that would be suspected markers, but for the user's word
 */
public record BuiltColumn(ColumnProfile profile, byte[] digest, LastCell lastCell, List<String> cleared,
    List<String> warnings) {}
