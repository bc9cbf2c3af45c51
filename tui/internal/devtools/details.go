package devtools

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// This file draws the panel under the sandbox's board.

func note(title, text string) func(canvas.Canvas) {
	return func(c canvas.Canvas) { render.Sheet{render.Prose(c.Theme(), text)}.Draw(widget.Panel(c, title, false)) }
}

// labelled returns a paragraph that begins with a label.
func labelled(th *theme.Theme, label, text string) []theme.Span {
	return append([]theme.Span{th.Accent.Span(label + ": ")}, render.Prose(th, text)...)
}

func enemyNames(waves ...def.Wave) (names []string) {
	for _, wave := range waves {
		for _, enemy := range wave.Enemies {
			names = append(names, enemy.Name)
		}
	}
	return names
}

func (s *sandbox) towerList() string {
	var towers []string
	for _, design := range s.shown.Run.Designs {
		if design.Complete {
			parts := design.Parts
			towers = append(towers, fmt.Sprintf("%s (%s, %s)", parts[def.Muzzle].Name, parts[def.Bearing].Name, parts[def.Base].Name))
		}
	}
	return strings.Join(towers, ", ")
}

func (s *sandbox) drawSummary(c canvas.Canvas) {
	th, encounter := c.Theme(), s.content.Encounters[s.trial.Encounter]
	render.Sheet{
		labelled(th, "Against", present.List(enemyNames(encounter.Waves...))), nil,
		labelled(th, "Towers", s.towerList()), nil, labelled(th, "Deck", present.DeckList(s.shown.Run.Deck)),
	}.Draw(widget.Panel(c, "The Set-up", false))
}

func (s *sandbox) drawKit(c canvas.Canvas) {
	th := c.Theme()
	render.Sheet{
		{th.Text.Span("Choosing a kit replaces the diver, the deck and the towers.")}, nil,
		labelled(th, "Towers", s.towerList()), nil, labelled(th, "Deck", present.DeckList(s.shown.Run.Deck)),
	}.Draw(widget.Panel(c, "Kit", false))
}

func (s *sandbox) drawDeck(c canvas.Canvas) {
	note("Deck, with the towers' cards", present.DeckList(s.shown.Run.Deck))(c)
}

func (s *sandbox) drawDesign(c canvas.Canvas, index int) {
	const reachWidth = 18
	design := s.shown.Run.Designs[index]
	title := present.Each(design.Parts[:], func(part *view.Part) string { return part.Name })
	words, reach := widget.Panel(c, strings.Join(title, " · "), false).SplitX(-reachWidth)
	sheet := render.StyledSheet(c.Theme(), present.DesignText(design))
	if card := design.Parts[def.Muzzle].Card; card != nil {
		sheet = append(sheet, nil, labelled(c.Theme(), card.Name, present.CardText(*card)))
	}
	sheet.Draw(words)
	render.DrawReach(reach.Inset(1, 0), design.Reach, nil)
}

func (s *sandbox) drawEncounter(c canvas.Canvas) {
	th, e := c.Theme(), s.content.Encounters[s.previewed.Encounter]
	goal := present.Goal(e.Victory, e.Rounds) + "."
	sheet := render.Sheet{render.Prose(th, strings.TrimSpace(goal+" "+e.Text)), nil}
	if len(e.Deck) > 0 {
		sheet = append(sheet, []theme.Span{th.Warning.Span("It brings its own deck, in place of yours.")})
	}
	for i, wave := range e.Waves {
		sheet = append(sheet, labelled(th, fmt.Sprintf("Wave %d", i+1), present.List(enemyNames(wave))))
	}
	sheet = append(append(sheet, nil), render.Terms(th, s.shown.Battle.Conditions...)...)
	sheet.Draw(widget.Panel(c, e.Name, false))
}

func (s *sandbox) drawLevel(c canvas.Canvas) {
	th := c.Theme()
	sheet := render.Sheet{{th.Text.Span("The level gives the look and the pressure.")}, nil}
	append(sheet, render.Terms(th, s.shown.Run.Buffs...)...).Draw(widget.Panel(c, s.shown.Run.Level, false))
}
