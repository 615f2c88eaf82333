package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Lanes.FLOATS;
import static dev.neurogrove.engine.kernel.Lanes.MEMORY;
import static dev.neurogrove.engine.kernel.Lanes.ORDER;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.util.Objects.checkFromIndexSize;
import static java.util.Objects.checkIndex;

import dev.neurogrove.engine.kernel.LaneOperation.Instruction;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;

/** A compiled {@link Circuit}. It never changes, so any number of threads may run it, each on registers of its own. */
public final class LaneProgram {
  public static final int MAX_LANES = Tile.MAX_ROWS;
  /** Lanes are run in blocks of this many. */
  public static final int BLOCK = Lanes.STRIPES;
  /** The memory that a register takes on each thread. */
  public static final int REGISTER_BYTES = Tile.SLOT_BYTES;

  private final int registers;
  private final int slots;
  private final Stretch[] stretches;
  private final Instructions curveTargets;

  /** Instructions, and then one curve on a list of slots. */
  record Stretch(Instruction[] instructions, @Nullable Curve curve, int curveList) {}

  LaneProgram(int registers, int slots, Stretch[] stretches, Instructions curveTargets) {
    this.registers = registers;
    this.slots = slots;
    this.stretches = stretches;
    this.curveTargets = curveTargets;
  }

  /** Registers of unknown content, which last until the calling thread runs any other pass. */
  public Registers open() {
    return new Registers(Tile.ofThread(slots, 0));
  }

  /** The program's registers in each lane. */
  public final class Registers {
    private final Tile tile;
    private final long origin;

    private Registers(Tile tile) {
      this.tile = tile;
      origin = tile.address(0);
      use(1);
    }

    /** From now on, steps run so many of the first lanes, and the rest of their last block. */
    public void use(int lanes) {
      tile.setRows(Math.ceilDiv(lanes, BLOCK) * BLOCK);
    }

    public void step() {
      int ticks = tile.ticks();
      for (Stretch stretch : stretches) {
        for (Instruction instruction : stretch.instructions) {
          instruction.operation().run(instruction, origin + instruction.target(), ticks);
        }
        if (stretch.curve != null) {
          stretch.curve.apply(tile, curveTargets, stretch.curveList, 0);
        }
      }
    }

    public float get(int register, int lane) {
      return MEMORY.get(JAVA_FLOAT_UNALIGNED, address(register, 1, lane));
    }

    /** Sets consecutive registers of one lane. */
    public void set(int firstRegister, int lane, float[] values) {
      long at = address(firstRegister, values.length, lane);
      for (float value : values) {
        MEMORY.set(JAVA_FLOAT_UNALIGNED, at, value);
        at += Tile.SLOT_BYTES;
      }
    }

    /** Copies one register of the lanes in use. */
    public void read(int register, float[] byLane) {
      MemorySegment.copy(MEMORY, JAVA_FLOAT_UNALIGNED, address(register, 1, 0), byLane, 0,
          tile.rows());
    }

    /** Copies every register. */
    public void copyLane(int from, int to) {
      long source = address(0, registers, from);
      long target = address(0, registers, to);
      for (long at = 0; at < (long) registers * Tile.SLOT_BYTES; at += Tile.SLOT_BYTES) {
        MEMORY.set(JAVA_FLOAT_UNALIGNED, target + at, MEMORY.get(JAVA_FLOAT_UNALIGNED, source + at));
      }
    }

    /** The last lane below {@code end} in which the register is not 0, or -1. */
    public int lastSet(int register, int end) {
      long start = address(register, 1, 0);
      int lane = checkIndex(end, MAX_LANES + 1);
      while (lane > 0) {
        int first = (lane - 1) & -FLOATS.length();
        long set = FloatVector.fromMemorySegment(FLOATS, MEMORY, start + (long) first * Float.BYTES, ORDER)
            .compare(VectorOperators.NE, 0f).toLong() & ((1L << (lane - first)) - 1);
        if (set != 0) {
          return first + Long.SIZE - 1 - Long.numberOfLeadingZeros(set);
        }
        lane = first;
      }
      return -1;
    }

    private long address(int firstRegister, int count, int lane) {
      return origin + (long) checkFromIndexSize(firstRegister, count, registers) * Tile.SLOT_BYTES
          + (long) checkIndex(lane, MAX_LANES) * Float.BYTES;
    }
  }
}
