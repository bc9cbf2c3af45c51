package fight

import (
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/face"
	"lodefall/tui/keys"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// designCards returns the towers that can be built, as cards.
func designCards(th *theme.Theme, b *view.Battle, selected int) []widget.Card {
	cards := make([]widget.Card, len(b.Designs))
	for i, d := range b.Designs {
		text := fmt.Sprintf("%d damage (crit %d) to %s. %s", d.Damage, d.Crit, d.Aim, d.Text)
		cards[i] = widget.Card{
			Key: strconv.Itoa(i + 1), Title: d.Name, Text: strings.TrimSpace(text), Style: th.Tower,
			Cost: th.Coin.Span(theme.GlyphCoin + " " + strconv.Itoa(d.Cost)), Kind: theme.GlyphHealth + " " + strconv.Itoa(d.Health),
			Selected: i == selected, Disabled: d.Cost > b.Coin,
		}
	}
	return cards
}

// errand is one of the things to do on a floor that has been won.
type errand struct {
	action keys.Action
	card   widget.Card
}

// errands returns the loot, the portal and the lift, each with what it is worth.
func (f *fight) errands() []errand {
	th, run := f.ctx.Theme, f.ctx.View.Run
	list := []errand{{keys.Gather, lootCard(th, f.battle())}}
	if run.Portal != nil {
		list = append(list, errand{keys.ToPortal, exitCard(face.Portal(th, run), "Portal", "(▼)")})
	}
	if run.Lift != nil {
		card := exitCard(face.Lift(th, run), "Lift", "[↑]")
		card.Note = "The run ends."
		list = append(list, errand{keys.ToLift, card})
	}
	return list
}

func (f *fight) errandCards() []widget.Card {
	var cards []widget.Card
	for _, e := range f.errands() {
		e.card.Key = f.ctx.Keys.Key(e.action)
		cards = append(cards, e.card)
	}
	return cards
}

func lootCard(th *theme.Theme, b *view.Battle) widget.Card {
	card := widget.Card{Title: "Loot", Style: th.Gold, Cost: th.Gold.Span("$"), Text: "None is left.", Disabled: len(b.Loot) == 0}
	if len(b.Loot) > 0 {
		names := make([]string, len(b.Loot))
		for i, loot := range b.Loot {
			names[i] = loot.Name
		}
		card.Kind, card.Text, card.Hint = strconv.Itoa(len(names))+" left", "Gather all that is safe to reach.", strings.Join(names, ", ")
	}
	return card
}

func exitCard(p face.Prompt, title, sign string) widget.Card {
	var lead strings.Builder
	for _, span := range p.Lead {
		lead.WriteString(span.Text)
	}
	return widget.Card{Title: title, Style: p.Style, Cost: p.Style.Span(sign), Text: lead.String() + "."}
}
