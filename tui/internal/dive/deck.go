package dive

import (
	"cmp"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// tab is one page of the deck overlay.
type tab struct {
	label, empty string
	entries      []entry
}

// deck is the overlay that shows all that the diver has.
type deck struct {
	ctx  *screen.Context
	tabs []tab
	open int
	list detailList
}

const kindTab = canvas.KindCustom

// NewDeck returns the overlay that shows the deck and the inventory.
func NewDeck(ctx *screen.Context) screen.Screen {
	th, run := ctx.Theme, ctx.View.Run
	s := &deck{ctx: ctx, tabs: []tab{
		{"Deck", "No cards.", deckEntries(th, run.Deck, command.None, nil)},
		{"Towers", "No designs.", designEntries(th, run)},
		{"Parts", "No loose parts. Fights drop them, and shops sell them.", partEntries(th, run)},
		{"Finds", "No gear or valuables yet.", findEntries(th, run)},
		{"Effects", "No boons, buffs or skills yet.", effectEntries(th, run)},
		{"Words", "", termEntries(th, "", present.Glossary(run))},
	}}
	s.show(0)
	return s
}

func (s *deck) show(index int) {
	s.open = (index + len(s.tabs)) % len(s.tabs)
	s.list = detailList{empty: s.tabs[s.open].empty}
	s.list.fill(s.tabs[s.open].entries)
}

func (s *deck) Update(msg tea.Msg) tea.Cmd {
	if click, ok := msg.(screen.ClickMsg); ok && click.Tag.Kind == kindTab {
		s.show(click.Tag.N)
	}
	action := screen.Pressed(msg)
	if index, ok := action.Pick(); ok && index < len(s.tabs) {
		s.show(index)
	}
	switch action {
	case keys.Back, keys.Deck:
		s.ctx.Pop()
	case keys.Left, keys.Previous:
		s.show(s.open - 1)
	case keys.Right, keys.Next:
		s.show(s.open + 1)
	default:
		screen.Choose(&s.list, msg)
	}
	return nil
}

func (s *deck) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRun, Line: []keys.Entry{keys.LeftRight("page"), keys.UpDown("look"), keys.Back.As("close")},
		About: "All that you have on this run. Parts move, and gear is put on, in Assembly.",
	}
}

func (s *deck) Draw(c canvas.Canvas) {
	in := widget.Modal(c, screen.ScaleWidth(c, 80, 100), min(c.H(), 29), "Deck and Inventory", theme.Style{})
	labels := make([]string, len(s.tabs))
	for i, t := range s.tabs {
		labels[i] = fmt.Sprintf("%s %d", t.label, len(t.entries))
	}
	labels[len(labels)-1] = s.tabs[len(labels)-1].label
	widget.Tabs(in.Row(1), kindTab, s.open, labels...)
	_, body := in.SplitY(3)
	s.list.drawSplit(body)
}

func designEntries(th *theme.Theme, run *view.Run) []entry {
	var entries []entry
	for i, design := range run.Designs {
		if design.Parts != [len(design.Parts)]*view.Part{} {
			item := widget.Item{Label: fmt.Sprintf("%d %s", i+1, cmp.Or(design.Name, "Incomplete")), Style: th.Tower, Disabled: !design.Complete}
			entries = append(entries, entry{item: item, sheet: render.DesignSheet(th, design), picture: func(c canvas.Canvas) {
				render.DrawTower(c.Column(0, 2, 0), design)
				render.DrawReach(c.Column(1, 2, 0), design.Reach, nil)
			}})
		}
	}
	return entries
}

func partEntries(th *theme.Theme, run *view.Run) []entry {
	var entries []entry
	for _, part := range present.Loose(run) {
		entries = append(entries, partEntry(th, part.Part))
	}
	return entries
}

// findEntries lists this run's finds, and then the gear that came from camp.
func findEntries(th *theme.Theme, run *view.Run) []entry {
	var entries []entry
	worn := map[string]bool{}
	add := func(find view.Find) {
		item := widget.Item{Label: find.Name, Style: render.Rarity(th, find.Rarity), Detail: render.Gold(th, find.Price)}
		if find.Pocketed {
			item.Label += " " + theme.GlyphPocket
		}
		if find.Worn {
			item.Detail, worn[find.Name] = th.Good.Span("worn"), true
		}
		picture := art.Gem
		if find.Slot != nil {
			picture = art.Helm
		}
		entries = append(entries, entry{item: item, sheet: render.FindSheet(th, find), picture: emblem(picture)})
	}
	for _, find := range run.Finds {
		add(find)
	}
	for _, find := range run.Worn {
		if !worn[find.Name] {
			add(find)
		}
	}
	return entries
}

func effectEntries(th *theme.Theme, run *view.Run) []entry {
	entries := termEntries(th, "boon", run.Boons)
	entries = append(entries, termEntries(th, "lasting", run.Buffs)...)
	return append(entries, termEntries(th, "skill", run.Skills)...)
}

func termEntries(th *theme.Theme, kind string, terms []view.Term) []entry {
	entries := make([]entry, len(terms))
	for i, term := range terms {
		style := th.Text
		if term.Harmful {
			style = th.Danger
		}
		entries[i] = entry{
			item:  widget.Item{Label: present.Ranked(term), Style: style, Detail: th.Dim.Span(kind)},
			sheet: render.Sheet{{th.Accent.Bold().Span(present.Ranked(term))}, nil, render.Prose(th, term.Text)},
		}
	}
	return entries
}
