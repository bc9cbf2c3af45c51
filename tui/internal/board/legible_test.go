package board

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/language"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// turns yields the start and the end of each turn that a bot plays of the shipped game, from several floors.
func turns(t *testing.T) func(func(view.View) bool) {
	return func(yield func(view.View) bool) {
		for _, floor := range []int{2, 9, 10} {
			seed := fmt.Sprint("read", floor)
			h := host.New(host.Options{Seed: seed, Headless: true})
			t.Cleanup(func() { _ = h.Close() })
			if err := h.Create("Diver", false); err != nil {
				t.Fatal(err)
			}
			if _, _, err := h.Console(fmt.Sprint("start ", floor)); err != nil {
				t.Fatal(err)
			}
			player, last := bot.New(bot.Casual, bot.Handicap{AlwaysDescend: true}, seed), command.EndTurn
			for moves := 0; moves < 120 && h.Screen() != view.ScreenResult; moves++ {
				cmd := player.Choose(h.Fork())
				if last == command.EndTurn || cmd.Do == command.EndTurn {
					if v := h.View(); v.Screen == view.ScreenBattle && v.Battle.Forecast != nil && !yield(v) {
						return
					}
				}
				if _, err := h.Apply(cmd); err != nil {
					t.Fatal(err)
				}
				last = cmd.Do
			}
		}
	}
}

// crowded returns a view with nine cards, a dozen relics, and names as long as a mod may make them.
func crowded(v view.View, c *def.Content, dice *rand.Rand) view.View {
	b, run := *v.Battle, *v.Run
	b.Hand, b.Units, run.Relics = slices.Clone(b.Hand), slices.Clone(b.Units), nil
	for cards := c.Cards.Sorted(); len(b.Hand) < 9; {
		card := cards[dice.IntN(len(cards))]
		b.Hand = append(b.Hand, view.Card{Name: card.Name, Cost: card.Cost, Aim: language.AimText(card), Text: language.CardText(card), Def: card})
	}
	const long = "Most Honourable Warden of Depths"
	b.Hand[0].Name = long
	forecast := *b.Forecast
	forecast.Events, b.Forecast = slices.Clone(forecast.Events), &forecast
	for i := range b.Units {
		u := &b.Units[i]
		for j := range forecast.Events {
			if e := &forecast.Events[j]; e.By == u.ID && e.Cause == u.Name {
				e.Cause = long
			}
		}
		u.Name = long
	}
	for _, glyph := range "αβγδεζηθικλμ" {
		run.Relics = append(run.Relics, view.Relic{Name: long, Look: view.Look{Glyph: string(glyph)}})
	}
	v.Battle, v.Run = &b, &run
	return v
}

// textOf returns what has been drawn on some cells.
func textOf(c canvas.Canvas, r canvas.Rect) string {
	var text strings.Builder
	for y := range r.H {
		for x := range r.W {
			glyph, _ := c.Cell(r.X+x, r.Y+y)
			text.WriteRune(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// unread returns what a frame fails to say of a view.
func unread(c canvas.Canvas, v *view.View) (missing []string) {
	at, b := arrange(c.W(), c.H()), v.Battle
	wants := func(text string, pieces ...string) {
		for _, piece := range pieces {
			if !strings.Contains(text, piece) {
				missing = append(missing, piece)
			}
		}
	}
	field, list, hand, forecast := textOf(c, at.board), textOf(c, at.intents), textOf(c, at.hand), textOf(c, at.forecast)
	for i := range b.Units {
		u := &b.Units[i]
		plate, fate := strings.TrimSpace(Plate(c.Theme(), u).Text), b.Fate(u.ID)
		if u.Side == view.SideDiver && fate.Damage > 0 && u.Role != view.RoleDiver && !strings.Contains(list+forecast, plate) {
			wants(field, fmt.Sprint("-", fate.Damage))
		}
		if u.Side != view.SideEnemy || u.Asleep {
			continue
		}
		if wants(list, plate); u.Role != view.RoleBoss {
			wants(field, plate)
		}
		if said := fmt.Sprintf(`(?m)^%s.*(\n  .*)?hits you (for )?%d\b`, regexp.QuoteMeta(plate), fate.Deals); fate.Deals > 0 && !regexp.MustCompile(said).MatchString(list) {
			missing = append(missing, said)
		}
	}
	if b.Forecast.Damage > 0 {
		wants(forecast, fmt.Sprint("ou take ", b.Forecast.Damage))
	}
	for _, harm := range b.Forecast.Harms {
		wants(forecast, fmt.Sprint(harm.Amount, " from ", harm.Cause))
	}
	// A hand with more words than the smallest window has cells for folds its longest cards, to be read in Look.
	cards := present.Each(b.Hand, func(card view.Card) string { return card.Name + " " + card.Text + " " + present.Capitalize(card.Aim) })
	slices.SortFunc(cards, func(x, y string) int { return len(x) - len(y) })
	if cards = slices.Compact(cards); len(strings.Join(cards, " 1 ● ")) > at.hand.W*(at.hand.H-1) {
		cards = cards[:len(cards)/2]
	}
	wants(hand, strings.Fields(strings.Join(cards, " "))...)
	for _, r := range v.Run.Relics {
		wants(field, r.Look.Glyph)
	}
	if strings.Contains(hand+forecast+textOf(c, at.resources), "…") {
		missing = append(missing, "the end of something")
	}
	return missing
}

func TestNoTurnOfARunCutsTextOrLeavesAnEnemyOut(t *testing.T) {
	shipped, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	th, dice, frames := theme.New(theme.Options{Profile: theme.NoColor}), rand.New(rand.NewPCG(1, 9)), 0
	var buf canvas.Buffer
	for played := range turns(t) {
		for _, v := range []view.View{played, crowded(played, shipped, dice)} {
			for _, size := range [][2]int{{80, 21}, {120, 33}} {
				c := buf.Begin(th, size[0], size[1])
				Draw(c, Frame{View: &v, Footed: true})
				if missing := unread(c, &v); missing != nil {
					t.Fatalf("the frame lacks %q\n%s", missing, buf.Plain())
				}
				frames++
			}
		}
	}
	if frames < 100 {
		t.Errorf("only %d frames were read", frames)
	}
}

func TestACrowdFromAnOldSaveIsAllListed(t *testing.T) {
	v := randomPlay(t)[0].before
	b := v.Battle
	b.Units, b.Forecast = b.Units[:1], &view.Forecast{}
	for i := range 30 {
		id := event.UnitID(2 + i)
		b.Units = append(b.Units, view.Unit{ID: id, Side: view.SideEnemy, Size: 1, Role: view.RoleWave, Name: "Shard", Look: view.Look{Glyph: "▲"}})
		b.Forecast.Fates = append(b.Forecast.Fates, view.Fate{Unit: id, Deals: 21 * (i % 2)})
	}
	var buf canvas.Buffer
	c := buf.Begin(theme.New(theme.Options{}), 80, 21)
	Draw(c, Frame{View: &v})
	if list := textOf(c, arrange(80, 21).intents); strings.Count(list, "▲") != 30 || strings.Count(list, " 21") != 15 {
		t.Errorf("the list reads\n%s", list)
	}
}
