# Judges the CSV of a long run for scripts/soak. A run is driven if energy is still being added in its second minute
# or, where it keeps no ledger, if it then still has a hundredth of its first energy. The last tenth of a driven run
# must hold between a tenth and ten times the energy of its second tenth. Any other must not gain.
NR == 1 { for (i = 1; i <= NF; i++) { if ($i == "energy") column = i; if ($i == "added") ledger = i }; next }
/nan|inf/ { print "FAILED: not finite at frame " $1; failed = 1; exit }
{
  energy = $column < 0 ? -$column : $column
  if ($1 < 3600 && energy > most) most = energy
  if ($1 >= 3600 && $1 < 7200 && energy > later) later = energy
  if (ledger && $1 < 7200) added[$1 < 3600] = $ledger
  tenth = int(10 * $1 / (frames + 1))
  sum[tenth] += energy
  rows[tenth]++
}
END {
  if (failed) exit 1
  if (!rows[9]) { print "FAILED: it stopped early"; exit 1 }
  early = sum[1] / rows[1]
  late = sum[9] / rows[9]
  driven = ledger ? added[0] != added[1] : later > most / 100
  failed = driven ? late < early / 10 || late > early * 10 : late > most * 1.05
  printf "%-8s energy %10.4g, then %10.4g%s\n", driven ? "driven" : "settles", early, late, failed ? "  FAILED" : ""
  exit failed
}
