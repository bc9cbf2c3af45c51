package targets

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/content/internal/format"
	"lodefall/content/spelling"
	"lodefall/game/bot/balance"
)

// DefaultTable is the table of a target that names none.
const DefaultTable = "targets"

func (r *reader) target(name string, value any) {
	at := func(key string) []string { return []string{"target", name, key} }
	if !r.named([]string{"target", name}, name) {
		return
	}
	table, _ := value.(map[string]any)
	for _, key := range []string{"of", "over", "floors"} { // one needs no brackets
		switch table[key].(type) {
		case string, int64:
			table[key] = []any{table[key]}
		}
	}
	wrong := map[string]bool{}
	t := format.DecodeTable[balance.Target]("target", name, value, func(key, message string) {
		parts := strings.Split(key, ".")
		wrong[parts[min(2, len(parts)-1)]] = true
		r.fail(parts, "%s", message)
	})
	t.Name, t.Text, t.Table = name, cmp.Or(t.Text, name), cmp.Or(t.Table, DefaultTable)
	r.named(at("table"), t.Table)
	measured := table["measure"] != nil && !wrong["measure"]
	for key, names := range map[string][]string{"of": t.Of, "over": t.Over} {
		for _, setup := range names {
			if !slices.Contains(r.setups, setup) {
				r.fail(at(key), "there is no set-up %.40q%s", setup, cmp.Or(spelling.Suggest(setup, r.setups), "; add it under [setup]"))
			} else if i := slices.IndexFunc(r.sheet.Setups, func(s balance.Setup) bool { return s.Name == setup }); i >= 0 && measured {
				r.checkSetup(at(key), &t, r.sheet.Setups[i])
			}
		}
	}
	if t.OverPrevious && len(t.Over) > 0 {
		r.fail(at("over_previous"), `a target has this or "over", not both`)
	}
	if t.Enough > len(t.Of) && !wrong["of"] {
		r.fail(at("enough"), `this is more than the %d under "of"`, len(t.Of))
	}
	if t.AtLeast != nil && t.AtMost != nil && *t.AtLeast > *t.AtMost && !wrong["at_least"] && !wrong["at_most"] {
		r.fail(at("at_least"), "this is above at_most, so the target can never be met")
	}
	if measured {
		r.checkMeasure(at, &t, len(wrong) > 0)
	}
	r.sheet.Targets = append(r.sheet.Targets, t)
}

// checkMeasure holds a target's other keys to what its measure takes. A key that seems missing may be one that was wrong.
func (r *reader) checkMeasure(at func(key string) []string, t *balance.Target, wrong bool) {
	for key, bound := range map[string]*float64{"at_least": t.AtLeast, "at_most": t.AtMost} {
		switch {
		case bound == nil:
		case *bound < 0:
			r.fail(at(key), "no measure is below 0")
		case *bound > 1 && t.Unit() == balance.Share:
			r.fail(at(key), "%s is a share, from 0 to 1; for %v%%, write %.4g", t.Measure, *bound, *bound/100)
		}
	}
	battles := t.Measure.Source() == balance.FromBattles
	if len(t.Floors) > 0 && !battles {
		r.fail(at("floors"), "%s is not measured by floor", t.Measure)
	}
	if t.Boss != nil && (!battles || t.Measure == balance.WinRate || t.Measure == balance.RarerExit) {
		r.fail(at("boss"), "%s does not tell bosses from other battles", t.Measure)
	}
	if len(t.Floors) == 0 && t.Measure == balance.WinRate && !wrong {
		r.fail(at("measure"), "%s needs the floors to be won, such as floors = [1, 2, 3]", t.Measure)
	}
}

// checkSetup refuses a set-up that the target cannot be read from.
func (r *reader) checkSetup(key []string, t *balance.Target, s balance.Setup) {
	switch from := t.Measure.Source(); {
	case from == balance.FromAny:
	case from == balance.FromRelics && !s.Plan.Relics:
		r.fail(key, "%s needs --relics, which %s lacks", t.Measure, s.Name)
	case from == balance.FromRelics:
	case t.Measure == balance.RarerExit && !s.Plan.Handicap.AlwaysDescend:
		r.fail(key, "%s needs --always-descend, which %s lacks", t.Measure, s.Name)
	case from == balance.FromTrials && !s.Trials:
		r.fail(key, "%s needs --trials, which %s lacks", t.Measure, s.Name)
	case from == balance.FromCampaigns && !s.Plan.Campaign:
		r.fail(key, "%s needs --campaign, which %s lacks", t.Measure, s.Name)
	case from != balance.FromTrials && s.Trials:
		r.fail(key, "%s needs whole runs, and %s has --trials", t.Measure, s.Name)
	case from == balance.FromBattles && len(t.Floors) > 0:
		r.checkFloors([]string{"target", t.Name, "floors"}, t, s)
	}
}

// checkFloors lets a stretch of floors take in a shop, but refuses one in which there is nothing to measure.
func (r *reader) checkFloors(key []string, t *balance.Target, s balance.Setup) {
	level := cmp.Or(r.content.Levels[s.Plan.Level], r.content.Campaign.Levels[0])
	floors, last := r.content.Track(level), slices.Max(t.Floors)
	fought := func(floor int) bool { return floor >= s.Plan.Start && floors[floor-1].Type.HasBoard() }
	switch {
	case slices.Min(t.Floors) < 1 || last > len(floors):
		r.fail(key, "%s has floors 1 to %d", level.Name, len(floors))
	case !slices.ContainsFunc(t.Floors, fought), t.Measure == balance.WinRate && !fought(last):
		r.fail(key, "%s has no battle on floor %d", s.Name, last)
	}
}
