package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/host"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
)

// pathLimit is the most characters in a file's name.
const pathLimit = 1024

// slots lists the playthroughs, and after them a row for a new one.
type slots struct {
	screen.Cover
	ctx  *screen.Context
	all  []host.Slot
	list page.Browser
}

// NewSlots returns the slot picker.
func NewSlots(ctx *screen.Context) screen.Screen {
	s := &slots{ctx: ctx}
	s.read("")
	return s
}

// read lists the slots again, and puts the cursor on the named one if it is there.
func (s *slots) read(name string) {
	var err error
	if s.all, err = s.ctx.Host.Slots(); err != nil {
		s.ctx.Warn(err.Error())
	}
	row := slices.IndexFunc(s.all, func(slot host.Slot) bool { return slot.Name == name })
	if row < 0 {
		row = s.list.Cursor
	}
	s.list.Go(row)
	s.list.SetCount(len(s.all) + 1)
}

// current returns the slot under the cursor, or nil on the row for a new one.
func (s *slots) current() *host.Slot {
	if s.list.Cursor == len(s.all) {
		return nil
	}
	return &s.all[s.list.Cursor]
}

func (s *slots) buttons() (buttons []page.Button) {
	slot, local := s.current(), !s.ctx.Host.Remote()
	if slot != nil {
		name, open := slot.Name, page.Button{Label: "Play", Dim: slot.Err != nil}
		if open.Do = func() { s.open(name) }; host.Restorable(slot.Err) {
			open.Label, open.Dim = "Restore", false
		}
		buttons = append(buttons, open,
			page.Button{Label: "Rename", Key: keys.Rename, Do: func() { s.rename(name) }},
			page.Button{Label: "Delete", Key: keys.Delete, Do: func() { s.remove(*slot) }})
		if lacks := slot.Lacks; len(lacks) > 0 {
			buttons = append(buttons, page.Button{Label: "Add mod", Hint: "It is played without " + strings.Join(lacks, ", ") + ".", Do: func() { OfferMods(s.ctx, name, lacks, "Not now") }})
		}
		if local {
			buttons = append(buttons, page.Button{Label: "Export", Key: keys.Export, Hint: "Write this slot to one file.", Do: func() { s.export(name) }})
		}
	}
	buttons = append(buttons, page.Button{Label: "New", Key: keys.New, Do: s.create})
	if local {
		buttons = append(buttons, page.Button{Label: "Import", Key: keys.Import, Hint: "Make a slot from an exported file.", Do: s.bringIn})
	}
	return buttons
}

func (s *slots) open(name string) {
	if Resume(s.ctx, name); !s.ctx.Host.Playing() {
		s.read(name) // what is wrong with it may be news
	}
}

func (s *slots) create() {
	th, h := s.ctx.Theme, s.ctx.Host
	const ironclad = 1
	page.Prompt{
		Title: "New Slot", Text: strings.TrimSpace("Name your diver. " + h.NewSlotMods()), Button: "Begin", Default: h.FreeName(), Limit: game.LongestName,
		Options: []page.Option{
			{Name: th.Good.Bold().Span("Standard"), Text: "A death costs the haul, and you dive again."},
			ironclad: {Name: th.Health.Bold().Span("Ironclad"), Text: "A death costs a life too. The last ends it for good."},
		},
		Do: func(name string, option int) error {
			err := h.Create(name, option == ironclad)
			if err == nil {
				s.ctx.Restart()
			}
			return err
		},
	}.Ask(s.ctx)
}

func (s *slots) rename(from string) {
	page.Prompt{
		Title: "Rename", Text: "A new name for " + from + ".", Button: "Rename", Typed: from, Limit: game.LongestName,
		Do: func(to string, _ int) error {
			err := s.ctx.Host.Rename(from, to)
			if err == nil {
				s.read(to)
			}
			return err
		},
	}.Ask(s.ctx)
}

func (s *slots) remove(slot host.Slot) {
	text := fmt.Sprintf("%s goes for good, with its skills, its stash and a bank of %s.", slot.Name, render.Gold(s.ctx.Theme, slot.Bank).Text)
	if slot.Err != nil {
		text = slot.Name + " goes for good, with whatever it holds."
	}
	s.ctx.Ask("Delete This Slot?", text+" Your history and achievements stay.", screen.Answer{Label: "Keep it"}, screen.Answer{Label: "Delete it", Do: func() {
		if err := s.ctx.Host.Delete(slot.Name); err != nil {
			s.ctx.Warn(err.Error())
		} else {
			s.ctx.Say(s.ctx.Theme.Text.Span("Deleted " + slot.Name + "."))
		}
		s.read("")
	}})
}

// exportName makes a file's name of a slot's letters and digits alone.
func exportName(slot string) string {
	words := strings.FieldsFunc(strings.ToLower(slot), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append([]string{"lodefall"}, words...), "-") + ".json"
}

func (s *slots) export(name string) {
	page.Prompt{
		Title: "Export", Text: "Write " + name + " to a new file, to keep or to take to another machine.",
		Button: "Export", Default: exportName(name), Limit: pathLimit,
		Do: func(path string, _ int) error {
			if err := s.ctx.Host.Export(name, path); err != nil {
				return err
			}
			if dir, err := filepath.Abs("."); err == nil && filepath.Base(path) == path {
				path = filepath.Join(dir, path)
			}
			s.ctx.Say(s.ctx.Theme.Good.Span("Exported to "), s.ctx.Theme.Text.Span(path))
			return nil
		},
	}.Ask(s.ctx)
}

func (s *slots) bringIn() {
	page.Prompt{
		Title: "Import", Text: "Type or paste the path of an exported file. It becomes a new slot, and replaces none.",
		Button: "Import", Limit: pathLimit,
		Do: func(path string, _ int) error {
			name, err := s.ctx.Host.Import(path)
			if err == nil {
				s.read(name)
				s.ctx.Say(s.ctx.Theme.Good.Span("Imported as "), s.ctx.Theme.Text.Span(name+"."))
			}
			return err
		},
	}.Ask(s.ctx)
}

func (s *slots) Update(msg tea.Msg) tea.Cmd {
	row, clicked := page.Clicked(msg)
	switch {
	case screen.Pressed(msg) == keys.Back:
		s.ctx.Pop()
	case clicked && row == len(s.all):
		s.create()
	case clicked && row == s.list.Cursor:
		s.open(s.current().Name)
	default:
		s.list.Update(msg, s.buttons())
	}
	return nil
}

func (s *slots) Keys() screen.Keys {
	buttons := s.buttons()
	var more []keys.Entry
	for _, button := range buttons[1:] {
		if button.Key != keys.None {
			more = append(more, button.Key.Entry())
		}
	}
	k := s.list.Keys(buttons, "A slot is one playthrough, with its own bank, skills and stash. Achievements, history and settings are shared by all.", more...)
	k.Context = keys.InSlots
	return k
}
