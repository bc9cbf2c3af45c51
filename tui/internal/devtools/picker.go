package devtools

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// picker chooses among trials that differ in one thing, and previews each.
type picker struct {
	*sandbox
	title  string
	search *searchList[game.Trial]
	detail func(canvas.Canvas)
	// then follows a choice. By default the menu does.
	then func(game.Trial)
}

// pick opens a picker on the option at index.
func (s *sandbox) pick(p picker, options []option[game.Trial], index int) {
	p.sandbox, p.search = s, newSearchList(options)
	p.search.menu.Cursor = max(index, 0)
	s.edit(&p)
}

// candidate returns the trial under the cursor, or the set one if there is none.
func (p *picker) candidate() game.Trial {
	if t, ok := p.search.current(); ok {
		return t
	}
	return p.trial
}

func (p *picker) update(msg tea.Msg) {
	if !p.search.update(msg) {
		p.preview(p.candidate())
		return
	}
	p.set(p.candidate())
	if p.edit(nil); p.then != nil {
		p.then(p.trial)
	}
}

func (p *picker) keys() screen.Keys {
	return screen.Keys{
		Context: fieldContext(&p.search.field), Line: []keys.Entry{keys.UpDown("look"), keys.Confirm.As("take"), keys.Back.Entry()},
		About: "Type part of a name or an id to narrow the list. The board is the first turn, as the row under the cursor would make it.",
	}
}

func (p *picker) draw(list, preview canvas.Canvas) {
	p.search.draw(list.Box(canvas.Heavy, list.Theme().Accent, list.Theme().Bright.Span(p.title)))
	p.detail(p.drawBoard(preview))
}

func (s *sandbox) pickEncounter() {
	th, all := s.ctx.Theme, allEncounters(s.content)
	options := make([]option[game.Trial], len(all))
	for i, v := range all {
		e := v.encounter
		words := append(enemyNames(e.Waves...), string(e.ID), e.Victory.String())
		item := widget.Item{Label: e.Name}
		if e.Victory == def.VictoryBoss {
			item.Style = th.Floor.Boss
		}
		if v.level != nil {
			item.Detail.Text, words = fmt.Sprintf("%.1s%d", strings.TrimPrefix(v.level.Biome.Name, "The "), v.floor), append(words, v.level.Biome.Name)
			item.Hint = fmt.Sprintf("%s, from floor %d.", v.level.Biome.Name, v.floor)
		}
		options[i] = option[game.Trial]{item, withEncounter(s.content, s.trial, v), strings.Join(words, " ")}
	}
	s.pick(picker{title: "Fight", detail: s.drawEncounter}, options, slices.IndexFunc(all, func(v placedEncounter) bool { return v.encounter.ID == s.trial.Encounter }))
}

func (s *sandbox) pickLevel() {
	var options []option[game.Trial]
	levels := s.content.Campaign.Order()
	for _, level := range levels {
		t := s.trial
		t.Level = level.ID
		options = append(options, option[game.Trial]{widget.Item{Label: level.Name}, t, string(level.ID)})
	}
	s.pick(picker{title: "Level", detail: s.drawLevel}, options, slices.Index(levels, s.content.Levels[s.trial.Level]))
}

func (s *sandbox) pickKit() {
	var options []option[game.Trial]
	campaign := &s.content.Campaign
	kits := campaign.AllKits()
	for _, kit := range kits {
		item := widget.Item{Label: kit.Name}
		if len(campaign.Roster()) > 1 {
			item.Detail = s.ctx.Theme.Dim.Span(campaign.DiverOf(kit).Name)
		}
		options = append(options, option[game.Trial]{item, withKit(s.trial, kit), string(kit.ID)})
	}
	s.pick(picker{title: "Kit", detail: s.drawKit}, options, slices.Index(kits, s.content.Kits[s.trial.Kit]))
}

// pickPart chooses a design's part for one slot, and then for the slots after it.
func (s *sandbox) pickPart(design int, slot def.Slot) {
	th, designs := s.ctx.Theme, s.trial.Designs
	var options []option[game.Trial]
	if slot == def.Muzzle && design < len(designs) && len(designs) > 1 {
		t := s.trial
		t.Designs = slices.Delete(slices.Clone(designs), design, design+1)
		options = append(options, option[game.Trial]{Item: widget.Item{Label: "No tower", Style: th.Dim}, value: t})
	}
	index := 0
	for _, part := range byName(s.content.Parts, func(p *def.Part) string { return p.Name }) {
		if part.Slot != slot {
			continue
		}
		if design < len(designs) && designs[design][slot] == part.ID {
			index = len(options)
		}
		item := widget.Item{Label: part.Name, Style: render.Rarity(th, part.Rarity), Detail: th.Dim.Span(part.Rarity.Title())}
		options = append(options, option[game.Trial]{item, withPart(s.trial, design, part), string(part.ID) + " " + part.Rarity.Title()})
	}
	has := func(t game.Trial) bool { return len(t.Designs) > design && len(t.Designs) >= len(designs) }
	s.pick(picker{
		title: fmt.Sprintf("Tower %d: %s", design+1, present.Title(slot)),
		detail: func(c canvas.Canvas) {
			if has(s.previewed) {
				s.drawDesign(c, design)
			} else {
				note("Towers", s.towerList())(c)
			}
		},
		then: func(t game.Trial) {
			if has(t) && slot != def.Base {
				s.pickPart(design, slot+1)
			}
		},
	}, options, index)
}
