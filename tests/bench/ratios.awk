# Reads lines of `spindrift bench`, each after "then" or "now", and prints the lessons' medians side by side, slowest first.

function median(list,    values, count, i, j, held) {
  count = split(list, values)
  for (i = 2; i <= count; ++i)
    for (j = i; j > 1 && values[j - 1] + 0 > values[j] + 0; --j) {
      held = values[j]
      values[j] = values[j - 1]
      values[j - 1] = held
    }
  return (values[int((count + 1) / 2)] + values[int(count / 2) + 1]) / 2
}

function figure(side, id, column) { return median(samples[side, id, column]) }

NF != 8 { print "A bench failed: " $0 >"/dev/stderr"; failed = 1; next }
{
  lessons[$2]
  for (column = 3; column <= NF; ++column) samples[$1, $2, column] = samples[$1, $2, column] " " $column
}

END {
  step = 3; fps = 6; opening = 7; seek = 8
  printf "%-22s %17s %17s %6s %11s %11s\n", "then, now", "step ms", "fps", "ratio", "open ms", "seek ms"
  fflush()
  sorted = "sort -n -k 4"
  for (id in lessons) {
    ratio = figure("now", id, fps) / figure("then", id, fps)
    ratios = ratios " " ratio
    openings = openings " " figure("now", id, opening) / figure("then", id, opening)
    printf "%-22s %8.3f %8.3f %8.0f %8.0f %6.2f %5.0f %5.0f %5.0f %5.0f\n", id, figure("then", id, step), figure("now", id, step),
           figure("then", id, fps), figure("now", id, fps), ratio, figure("then", id, opening), figure("now", id, opening),
           figure("then", id, seek), figure("now", id, seek) | sorted
  }
  close(sorted)
  printf "The median page has %.2f times the frame rate, and takes %.2f times as long to open.\n", median(ratios), median(openings)
  exit failed
}
