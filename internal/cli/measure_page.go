package cli

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lodefall/game/bot/balance"
)

// The lines of a page between which measure writes.
const (
	tableMarker  = "<!-- table %s -->"
	setupsMarker = "<!-- setups -->"
	endMarker    = "<!-- end -->"
)

// blankMeasurement has the tables and rows of a sheet, with nothing measured.
func blankMeasurement(sheet balance.Sheet) (m measurement) {
	for i, t := range sheet.Targets {
		f := balance.Finding{Target: &sheet.Targets[i]}
		for _, setup := range t.Of {
			f.Rows = append(f.Rows, balance.Row{Part: balance.Part{Setup: setup}})
		}
		m.findings = append(m.findings, f)
	}
	for _, s := range sheet.Setups {
		m.setups = append(m.setups, played{Setup: s})
	}
	return m
}

// fillPage replaces what stands between a page's markers. Every table must have its place, and every place its table.
func fillPage(page []byte, m measurement) ([]byte, error) {
	var (
		filled   bytes.Buffer
		problems []error
		open     string
		tables   = markdownTables(m)
		n        int
	)
	for line := range bytes.Lines(page) {
		n++
		text := strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
		begins := text == setupsMarker || strings.HasPrefix(text, "<!-- table ")
		switch {
		case begins && open != "":
			return nil, fmt.Errorf("%s has no %s before line %d", open, endMarker, n)
		case begins:
			table, wanted := tables[text]
			if !wanted {
				problems = append(problems, fmt.Errorf("line %d: no targets are left for %.60q", n, text))
			}
			if bytes.HasSuffix(line, []byte("\r\n")) {
				table = strings.ReplaceAll(table, "\n", "\r\n")
			}
			delete(tables, text)
			filled.Write(line)
			filled.WriteString(table)
			open = text
		case open == "" || text == endMarker:
			filled.Write(line)
			open = ""
		}
	}
	if open != "" {
		problems = append(problems, fmt.Errorf("%.60s has no %s", open, endMarker))
	}
	for _, marker := range slices.Sorted(maps.Keys(tables)) {
		problems = append(problems, fmt.Errorf("add the lines %s and %s", marker, endMarker))
	}
	return filled.Bytes(), errors.Join(problems...)
}

// markdownTables returns the text for each marker. The first three columns of a table say only what the file of targets does.
func markdownTables(m measurement) map[string]string {
	tables := map[string]string{}
	for _, f := range m.findings {
		marker := fmt.Sprintf(tableMarker, f.Table)
		if tables[marker] == "" {
			tables[marker] = markdownHead("What", "Target", "Set-up", "Measured", "Verdict", "Behind it")
		}
		tables[marker] += markdownRows(f)
	}
	setups := markdownHead("Set-up", "Flags of `sim`", "Unit", "Played", "Errors and stalemates", "Seconds")
	for _, s := range m.setups {
		unit := "runs"
		if s.Trials {
			unit = "battles"
		} else if s.Plan.Campaign {
			unit = "campaigns"
		}
		setups += markdownRow(s.Name, "`"+s.Flags+"`", unit, fmt.Sprint(s.runs), fmt.Sprint(s.faults), fmt.Sprintf("%.0f", s.took.Seconds()))
	}
	tables[setupsMarker] = fmt.Sprintf("%s\n%s\n\n%s", m.about, tally(m.findings), setups)
	for marker, table := range tables {
		tables[marker] = "\n" + table + "\n"
	}
	return tables
}

func markdownRows(f balance.Finding) (rows string) {
	bold := strings.NewReplacer("MISSED", "**missed**").Replace
	text, target := f.Text, bounds(f.Target)
	if f.Enough > 0 && f.Bounded() {
		rows = markdownRow(text, fmt.Sprintf("%s, for %d of these", target, f.Enough), "", "", bold(verdictOfAll(f)), "")
		text, target = "", ""
	}
	for _, row := range f.Rows {
		rows += markdownRow(text, target, row.Setup, reading(row.Reading, f.Unit()), bold(verdict(f, row)), behind(f, row))
		text, target = "", ""
	}
	return rows
}

func markdownHead(titles ...string) string {
	return markdownRow(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

func markdownRow(cells ...string) string {
	var row strings.Builder
	for _, cell := range cells {
		fmt.Fprintf(&row, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
	}
	return row.String() + "|\n"
}
