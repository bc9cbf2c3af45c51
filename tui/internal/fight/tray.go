package fight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// keptTray is the last tray that was not the hand. A battle's view never changes, so it and the selected card say how that looks.
type keptTray struct {
	canvas.Kept
	of       *view.Battle
	selected int
	bound    *keys.Map
}

// fullWidthTray returns a tray in which cards share the whole width.
func (f *fight) fullWidthTray(selected int, cards func() []widget.Card) func(canvas.Canvas) {
	return func(c canvas.Canvas) {
		last := &f.tray
		last.Draw(c, last.of == f.battle() && last.selected == selected && last.bound == f.ctx.Keys, func(c canvas.Canvas) {
			all := cards()
			widget.Tray(c, all, max(len(all), 2))
		})
		last.of, last.selected, last.bound = f.battle(), selected, f.ctx.Keys
	}
}

// designCards returns the towers that can be built, as cards.
func designCards(th *theme.Theme, b *view.Battle, selected int) []widget.Card {
	cards := make([]widget.Card, len(b.Designs))
	for i, d := range b.Designs {
		text := fmt.Sprintf("%d damage (crit %d) to %s. %s", d.Damage, d.Crit, d.Aim, d.Text)
		cards[i] = widget.Card{
			Key: strconv.Itoa(i + 1), Title: d.Name, Text: strings.TrimSpace(text), Style: th.Tower,
			Cost: th.Coin.Span(theme.GlyphCoin + " " + strconv.Itoa(d.Cost)), Kind: theme.GlyphHealth + " " + strconv.Itoa(d.Health),
			Selected: i == selected, Disabled: d.Cost > b.Coin, DrawIcon: render.IconDrawer(art.CardIcon(def.CardTower)),
		}
	}
	return cards
}

// task is one of the things to do on a floor that has been won.
type task struct {
	action keys.Action
	card   widget.Card
}

// tasks returns the loot, the portal and the lift, each with what it is worth.
func (f *fight) tasks() []task {
	th, run := f.ctx.Theme, f.ctx.View.Run
	list := []task{{keys.Gather, lootCard(th, f.battle(), len(f.legal(command.Gather)) > 0)}}
	if run.Portal != nil {
		card := exitCard(th, present.Portal(run), "Portal", "(▼)", art.IconPortal)
		if card.Note = "The level is cleared."; !run.Portal.Clears {
			card.Note = fmt.Sprintf("Next: %s %d.", present.Title(run.Portal.Next), run.Floor+1)
		}
		if present.HasRisk(run) && !run.Portal.Clears {
			card.Kind = present.Multiplier(run.Bonus) + " → " + present.Multiplier(run.Portal.Bonus)
		}
		list = append(list, task{keys.ToPortal, card})
	}
	if slices.ContainsFunc(f.battle().Exits, func(exit view.Exit) bool { return exit.Kind != view.Portal }) {
		card := exitCard(th, present.Lift(run), "Lift", "[↑]", art.IconLift)
		card.Kind, card.Note = f.liftState(), "The run ends."
		list = append(list, task{keys.ToLift, card})
	}
	return list
}

func (f *fight) taskCards() []widget.Card {
	var cards []widget.Card
	for _, e := range f.tasks() {
		e.card.Key = f.ctx.Keys.Key(e.action)
		cards = append(cards, e.card)
	}
	return cards
}

// liftState says which lift there is to take.
func (f *fight) liftState() string {
	b := f.battle()
	if lift := timedLift(b, view.ExitOpen); lift != nil {
		return "closes in " + strconv.Itoa(lift.Turns)
	}
	if lift := timedLift(b, view.ExitDue); lift != nil {
		return "one due in " + strconv.Itoa(lift.Turns)
	}
	for _, exit := range b.Exits {
		if exit.Kind != view.Portal && exit.State == view.ExitOpen && risky(b, f.ctx.Host.Route(exit.At)) {
			return "guarded"
		}
	}
	return "always open"
}

// timedLift returns the first timed lift that is in a state, or nil.
func timedLift(b *view.Battle, state view.ExitState) *view.Exit {
	return lists.Find(b.Exits, func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State == state })
}

// lootCard counts what lies about. Some of it is safe if the game would let it be gathered.
func lootCard(th *theme.Theme, b *view.Battle, safe bool) widget.Card {
	card := widget.Card{Title: "Loot", Style: th.Gold, Cost: th.Gold.Span("$"), Text: "None is left.", Disabled: !safe}
	card.DrawIcon = render.IconDrawer(art.IconJewel)
	if len(b.Loot) > 0 {
		names := present.Each(b.Loot, func(loot view.Loot) string { return loot.Name })
		card.Kind, card.Text, card.Hint = strconv.Itoa(len(names))+" left", "Gather all that is safe to reach.", strings.Join(names, ", ")
		if !safe {
			card.Text = "None of it can be gathered safely."
		}
		if timedLift(b, view.ExitOpen) != nil {
			card.Note = "The lift won't wait."
		}
	}
	return card
}

func exitCard(th *theme.Theme, p present.Exit, title, sign string, icon art.Icon) widget.Card {
	style := render.Style(th, p.Tone)
	return widget.Card{Title: title, Style: style, Cost: style.Span(sign), Text: p.Lead.String() + ".", DrawIcon: render.IconDrawer(icon)}
}
