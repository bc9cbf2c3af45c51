package cli

import (
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"

	"lodefall/game/bot/balance"
	"lodefall/game/lists"
)

// writeFindings prints each target with a line for each of its set-ups, and beside that how it was before, if there is a before.
func writeFindings(out io.Writer, before, findings []balance.Finding) {
	for i, f := range findings {
		heading := fmt.Sprintf("%s: %s", f.Text, bounds(f.Target))
		if f.Enough > 0 && f.Bounded() {
			heading += fmt.Sprintf(", for %d of these: %s", f.Enough, verdictOfAll(f))
		}
		fmt.Fprintln(out, heading)
		columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		for j, row := range f.Rows {
			line := "  " + row.Setup + "\t"
			if before != nil {
				line += reading(before[i].Rows[j].Reading, f.Unit()) + "\t->\t"
			}
			if line += reading(row.Reading, f.Unit()); f.Bounded() {
				line += "\t" + verdict(f, row)
			}
			if note := behind(f, row); note != "" && before == nil {
				line += "\t" + note
			}
			fmt.Fprintln(columns, line)
		}
		_ = columns.Flush() // there is nobody left to tell
	}
}

// tally says how many targets were met, and names the others.
func tally(findings []balance.Finding) string {
	missed, all := balance.Missed(findings), lists.Count(findings, balance.Finding.Bounded)
	text := fmt.Sprintf("Targets met: %d of %d.", all-len(missed), all)
	if len(missed) > 0 {
		text += " Missed: " + strings.Join(missed, ", ") + "."
	}
	return text
}

func bounds(t *balance.Target) string {
	number := func(n float64) string {
		if t.Unit() == balance.Share {
			return strconv.FormatFloat(100*n, 'g', 6, 64) + "%"
		}
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	switch {
	case !t.Bounded():
		return "no target"
	case t.AtMost == nil:
		return "at least " + number(*t.AtLeast)
	case *t.AtMost == 0 || t.AtLeast != nil && *t.AtLeast == *t.AtMost:
		return number(*t.AtMost)
	case t.AtLeast == nil:
		return "at most " + number(*t.AtMost)
	default:
		return number(*t.AtLeast) + " to " + number(*t.AtMost)
	}
}

func reading(r balance.Reading, unit balance.Unit) string {
	switch {
	case !r.Known():
		return "nothing to measure"
	case unit == balance.Count:
		return short(r.Value)
	case unit == balance.Share:
		return fmt.Sprintf("%.1f%% (%.1f-%.1f)", 100*r.Value, 100*r.Low, 100*r.High)
	case r.High > 1e6:
		return fmt.Sprintf("%s (%s or more)", short(r.Value), short(r.Low))
	default:
		return fmt.Sprintf("%s (%s-%s)", short(r.Value), short(max(r.Low, 0)), short(r.High))
	}
}

// short gives a number about three digits.
func short(n float64) string {
	unit := 100.0
	if n >= 100 {
		unit = 1
	} else if n >= 10 {
		unit = 10
	}
	return strconv.FormatFloat(math.Round(n*unit)/unit, 'f', -1, 64)
}

// behind says what a row's reading is made of: the two sides of a ratio, or the names that were counted.
func behind(f balance.Finding, row balance.Row) string {
	const mostNames = 12
	plain := func(r balance.Reading) string {
		value, _, _ := strings.Cut(reading(r, f.Measure.Unit()), " (")
		return value
	}
	switch {
	case row.Base.Setup != "":
		return fmt.Sprintf("%s over %s of %s", plain(row.Plain), plain(row.Base.Reading), row.Base.Setup)
	case len(row.Names) > mostNames:
		return fmt.Sprintf("%s and %d more", strings.Join(row.Names[:mostNames], ", "), len(row.Names)-mostNames)
	default:
		return strings.Join(row.Names, ", ")
	}
}

func verdict(f balance.Finding, row balance.Row) string {
	word := "MISSED"
	switch {
	case !f.Bounded():
		return ""
	case row.Met:
		word = "met"
	case f.Met(): // enough others hold
		word = "short"
	}
	if row.Unsure {
		word += ", unsure"
	}
	return word
}

func verdictOfAll(f balance.Finding) string {
	if f.Met() {
		return fmt.Sprintf("met, by %d", f.Held())
	}
	return fmt.Sprintf("MISSED, with %d", f.Held())
}

// machine names the processor where the system says what it is.
func machine() string {
	name := fmt.Sprintf("%s/%s with %d cores", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); model != nil {
		name += fmt.Sprintf(" (%s)", model[1])
	}
	return name
}
