package game

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Trial is what a sandbox is set up with. Only Encounter is needed.
type Trial struct {
	Encounter def.ID
	// Level gives the look, the sleepers and the pressure; Kit, the deck and designs that are left out.
	Level, Kit def.ID
	Deck       []snapshot.Card
	// Designs holds a Muzzle, a Bearing and a Base for each.
	Designs [][]def.ID
	Seed    string
}

// Sandbox starts one battle to try things out in. It never dives, banks or counts, and is never stored.
func Sandbox(s Setup, t Trial) (*Game, error) {
	c := s.Content
	r := &state.Reader{Content: c}
	plan := state.Plan{Mode: view.ModeSandbox, Encounter: find(r, "encounter", c.Encounters, t.Encounter)}
	if t.Level != "" {
		plan.Level = find(r, "level", c.Levels, t.Level)
	}
	if t.Kit != "" {
		plan.Kit = find(r, "kit", c.Kits, t.Kit)
	}
	for _, name := range t.Deck {
		id, plus := strings.CutSuffix(string(name), "+")
		card := find(r, "card", c.Cards, def.ID(id))
		if plus && card.Upgraded != nil {
			card = card.Upgraded
		}
		plan.Deck = append(plan.Deck, card)
	}
	for _, ids := range t.Designs {
		parts := lists.Map(ids, func(id def.ID) *def.Part { return find(r, "part", c.Parts, id) })
		design := tower.PartsOf(parts)
		r.Require(design.Complete() && len(ids) == def.SlotCount, "a design needs one Muzzle, one Bearing and one Base")
		plan.Designs = append(plan.Designs, design)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	s.Stored = false
	return startAlone(s, Slot{Name: "Sandbox", Seed: t.Seed}, "", plan)
}

// find returns the entry with an id. If there is none it notes that, and returns an empty one.
func find[T any](r *state.Reader, kind string, table def.Table[T], id def.ID) *T {
	found := table.Find(id)
	if found == nil {
		r.Missing(kind, string(id))
		return new(T)
	}
	return found
}

// Tutorial starts the lessons, one after another. Giving up skips them.
// Either way the player's settings then say that it is done.
func Tutorial(s Setup) (*Game, error) {
	s.Stored = false
	return startAlone(s, Slot{Name: "Tutorial"}, "", state.Plan{Mode: view.ModeTutorial})
}

// dailyID stands for all daily dives in the profile, where a day is a run's number.
const dailyID = "daily"

// DailySeed returns the public seed of a day, which anyone can work out.
func DailySeed(day string) string { return dailyID + "-" + day }

// Daily starts the dive of a day, written as 2006-01-02, on [DailySeed] or a server's
// secret one. Everyone gets the same level, diver, kit and pools, with no skills or gear. It
// never banks, and only a player's first try is counted and recorded.
func Daily(s Setup, day, seed string) (*Game, error) {
	if _, ok := dayNumber(day); !ok {
		return nil, fmt.Errorf("a day is written as 2006-01-02, not %.20q", day)
	}
	level, diver, kit := DailyStart(s.Content, day)
	slot := Slot{ID: dailyID + "-" + day, Name: "Daily " + day, Seed: seed}
	return startAlone(s, slot, day, state.Plan{Mode: view.ModeDaily, Level: level, Diver: diver, Kit: kit})
}

// SecretDay returns the day of a dive on a secret seed, and otherwise "".
func (g *Game) SecretDay() string {
	if g.slot.Day == "" || g.run.Plan().Seed == DailySeed(g.slot.Day) {
		return ""
	}
	return g.slot.Day
}

// ForfeitDaily uses up the player's counted try at a day's dive, so that any other is practice.
func (p *Player) ForfeitDaily(day string) {
	number, _ := dayNumber(day)
	try := snapshot.Record{Record: view.Record{Run: view.RunID{Playthrough: dailyID, Number: number}}}
	p.edit(func(profile *progress.Profile) { profile.Count(&try) })
}

// DailyStart returns the level, the diver and the kit of a day's dive. The divers take turns, and so do the kits of each.
func DailyStart(c *def.Content, day string) (*def.Level, *def.Diver, *def.Kit) {
	number, _ := dayNumber(day)
	divers := c.Campaign.Roster()
	diver := divers[number%len(divers)]
	kits := c.Campaign.KitsOf(diver)
	return c.Campaign.Levels[0], diver, kits[number/len(divers)%len(kits)]
}

var validDay = regexp.MustCompile(`^[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$`)

// dayNumber returns a number that grows with the day.
func dayNumber(day string) (int, bool) {
	if !validDay.MatchString(day) {
		return 0, false
	}
	n, err := strconv.Atoi(strings.ReplaceAll(day, "-", ""))
	return n, err == nil
}

// startAlone starts a game that is one run, with no camp.
func startAlone(s Setup, slot Slot, day string, plan state.Plan) (*Game, error) {
	slot.ID = cmp.Or(slot.ID, strings.ToLower(slot.Name))
	g, err := StartPlaythrough(s, slot)
	if err != nil {
		return nil, err
	}
	g.slot.Day, plan.Seed, plan.Level = day, g.slot.Seed, cmp.Or(plan.Level, g.campaign[0])
	if err := g.begin(plan, false); err != nil {
		return nil, err
	}
	return g, nil
}

// planAgain returns another go at a run that is outside the campaign. Only a sandbox has one.
func (g *Game) planAgain(seed string) (state.Plan, command.Refusal) {
	plan := g.run.Plan()
	if plan.Mode != view.ModeSandbox && g.retry == nil {
		return state.Plan{}, errNotNow
	}
	plan.Seed = seed
	return plan, command.Refusal{}
}

// inCampaign reports whether the run is one of a playthrough's levels.
func (g *Game) inCampaign() bool {
	mode := g.run.Plan().Mode
	return g.retry == nil && (mode == view.ModeFirstClear || mode == view.ModeReplay)
}

func (g *Game) daily() bool { return g.run.Plan().Mode == view.ModeDaily }

// DayOf returns the day of a daily dive, and for any other run "".
func DayOf(id view.RunID) string {
	if id.Playthrough != dailyID {
		return ""
	}
	return view.Record{Run: id, Mode: view.ModeDaily}.Day()
}
