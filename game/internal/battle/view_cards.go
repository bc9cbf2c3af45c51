package battle

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/viewof"
	"lodefall/game/view"
)

// showCards shows the hand, and the Choice if one holds the phase.
func (b *Battle) showCards(v *view.Battle) {
	f := &b.f
	var stats def.Stats
	for s := range stats {
		stats[s] = f.DiverStat(def.Stat(s))
	}
	v.Hand = make([]view.Card, len(f.Hand))
	for i, card := range f.Hand {
		v.Hand[i] = b.showCard(card, &stats)
		refusal := b.checkCard(i)
		if !refusal.Refused() && card.Target != def.TargetNone {
			if v.Hand[i].Targets = b.targets(card).List(); v.Hand[i].Targets == nil {
				refusal = command.Refusal{Reason: command.BadTarget, What: effect.AimText(card)}
			}
		}
		v.Hand[i].Refusal = refusal.Why()
	}
	if f.Hold == view.HoldChoice {
		b.showChoice(v, &stats)
	}
}

func (b *Battle) showCard(card *def.Card, stats *def.Stats) view.Card {
	v := viewof.Card(card, stats)
	v.Cost, v.Text = b.f.CardCost(card), viewof.Grown(v.Text, b.f.Growth.Of(def.Address("card."+card.ID)))
	return v
}

func (b *Battle) showChoice(v *view.Battle, stats *def.Stats) {
	choice := effect.Asked(&b.f)
	v.Question = choice.Question()
	for i := range choice.Options {
		o := &choice.Options[i]
		card := def.Card{Effects: o.Effects}
		if b.f.Playing != nil {
			card.Muzzle, card.Resource = b.f.Playing.Muzzle, b.f.Playing.Resource
		}
		v.Options = append(v.Options, view.Option{Label: o.Label, Text: effect.CardText(&card, stats), Refusal: choice.Check(i).Why()})
	}
	for _, card := range choice.Cards {
		shown := b.showCard(card, stats)
		v.Options = append(v.Options, view.Option{Label: shown.Name, Text: shown.Text, Card: &shown})
	}
	if len(v.Options) < choice.Answers() {
		v.Options = append(v.Options, view.Option{Label: "No more", Text: "Leave the rest where they are."})
	}
}
