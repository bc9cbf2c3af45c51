package tui_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/language"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/internal/watch"
	"lodefall/tui/theme"
)

// reader draws the shipped content's generated text where a player reads it, in the smallest window.
type reader struct {
	*testing.T
	content *def.Content
	theme   *theme.Theme
}

// wants fails the test unless every word of the texts is in the frame.
func (r reader) wants(frame string, texts ...string) {
	r.Helper()
	for word := range strings.FieldsSeq(strings.Join(texts, " ")) {
		if !strings.Contains(frame, word) {
			r.Errorf("%q is cut from %q:\n%s", word, texts, frame)
			return
		}
	}
}

func (r reader) frame(rows int, draw func(canvas.Canvas)) string {
	var buffer canvas.Buffer
	draw(buffer.Begin(r.theme, screen.MinWidth, rows))
	return buffer.Plain()
}

func (r reader) battle(scene board.Frame) string {
	return r.frame(screen.MinHeight-3, func(c canvas.Canvas) { board.Draw(c, scene) })
}

func (r reader) stop(v view.View) string {
	stage := watch.NewViewer(&screen.Context{Theme: r.theme, Keys: keys.Default()})
	stage.Show(v, nil)
	return r.frame(screen.MinHeight-2, stage.Draw)
}

// against returns the first turn of a fight against one enemy, with a deck.
func (r reader) against(enemy *def.Enemy, deck ...*def.Card) view.View {
	c, encounter := *r.content, *r.content.Campaign.Levels[0].Biome.Floors[0].Encounters[0]
	encounter.Waves = []def.Wave{{Enemies: []*def.Enemy{enemy}}}
	c.Encounters = def.Table[def.Encounter]{encounter.ID: &encounter}
	g, err := game.Sandbox(game.Setup{Content: &c, Headless: true}, game.Trial{Encounter: encounter.ID, Deck: snapshot.Cards(deck), Seed: "read"})
	if err != nil {
		r.Fatal(err)
	}
	return g.View()
}

func termTexts(terms []view.Term) (texts []string) {
	for _, term := range terms {
		texts = append(texts, term.Text)
	}
	return texts
}

func TestAllGeneratedTextCanBeReadAt80x24(t *testing.T) {
	if testing.Short() {
		t.Skip("a frame for every entry")
	}
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	for name, read := range map[string]func(reader){
		"cards": readCards, "enemies": readEnemies, "events": readEvents, "boons": readBoons, "belongings": readBelongings,
		"outcomes": readOutcomes, "skills": readSkills, "achievements": readAchievements, "parts": readParts,
		"relics": readRelics, "builds": readBuilds,
	} {
		t.Run(name, func(t *testing.T) { read(reader{t, c, theme.New(theme.Options{})}) })
	}
}

func readCards(r reader) {
	for _, card := range r.content.Cards.Sorted() {
		for form := card; form != nil; form = form.Upgraded {
			v := r.against(r.content.Campaign.Levels[0].Biome.Sleeper, form)
			shown := v.Run.Deck[0]
			v.Battle.Hand = append(slices.Repeat(v.Run.Deck[1:2], 8), shown)
			cards := hand.New(v)
			cards.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("9")})
			frame := r.battle(board.Frame{View: &v, Tray: cards.Draw})
			r.wants(frame, shown.Name, shown.Text)
			terms := present.ExplainCard(shown)
			r.wants(r.battle(board.Frame{View: &v, Sheet: terms}), termTexts(terms)...)

			v.Screen, v.Reward = view.ScreenReward, &view.Reward{Cards: []view.Card{v.Run.Deck[1], shown, v.Run.Deck[2]}}
			r.wants(r.stop(v), shown.Name, shown.Text)
		}
	}
}

func readEnemies(r reader) {
	for _, enemy := range r.content.Enemies.Sorted() {
		for i := range enemy.Moves {
			bent := *enemy
			bent.Moves = []def.Move{enemy.Moves[i]}
			bent.Moves[0].If, bent.Moves[0].Cycle = nil, 0
			v := r.against(&bent)
			terms := present.ExplainTile(v.Battle, v.Battle.Units[len(v.Battle.Units)-1].At)
			r.wants(r.battle(board.Frame{View: &v, Sheet: terms}), append(termTexts(terms), enemy.Name)...)
		}
	}
}

func readEvents(r reader) {
	v := r.against(r.content.Campaign.Levels[0].Biome.Sleeper)
	for _, event := range r.content.Events.Sorted() {
		shown, texts := &view.Event{Name: event.Name, Scene: event.Scene, Art: event.Art}, []string{event.Scene}
		for _, option := range event.Options {
			text := language.RunText(option.Effects)
			shown.Options, texts = append(shown.Options, view.Option{Label: option.Label, Text: text}), append(texts, option.Label, text)
		}
		r.wants(r.stop(view.View{Screen: view.ScreenEvent, Run: v.Run, Event: shown}), texts...)
	}
}

// readOutcomes takes every option of every event, and with each chance in it both won and lost.
func readOutcomes(r reader) {
	for _, event := range r.content.Events.Sorted() {
		for _, option := range event.Options {
			odds := []int{100}
			if option.Effects.Any(func(e *def.Effect) bool { return e.Do == def.DoChance }) {
				odds = append(odds, 0)
			}
			for _, percent := range odds {
				// The options stay, as their length decides how much room the outcome has.
				bent := *event
				bent.Options = slices.Clone(event.Options)
				i := slices.IndexFunc(bent.Options, func(o def.Option) bool { return o.Label == option.Label })
				bent.Options[i].If, bent.Options[i].Effects = nil, rigged(option.Effects, percent)
				g := r.meet(&bent)
				take := command.Command{Do: command.Choose, Index: i}
				if g.Host.Check(take).Refused() { // it would give this diver nothing
					bent.Options[i].Effects = append(bent.Options[i].Effects, def.Effect{Do: def.DoGold, Amount: 1})
					g = r.meet(&bent)
				}
				g.Apply(take)
				g.Until(func(v view.View) bool { return v.Screen == view.ScreenEvent && len(v.Event.Outcome) > 0 })
				r.wants(g.Frame(), append(g.Host.View().Event.Outcome, event.Scene, option.Text)...)
			}
		}
	}
}

// rigged returns a script in which every chance is so many percent.
func rigged(script def.Script, percent int) def.Script {
	script = slices.Clone(script)
	for i := range script {
		e := &script[i]
		if e.Do == def.DoChance {
			e.Amount, e.Plus = percent, 0
		}
		e.Then, e.Else = rigged(e.Then, percent), rigged(e.Else, percent)
	}
	return script
}

// meet returns a run that opens with an event, and a wounded diver who can pay for anything.
func (r reader) meet(event *def.Event) *tuitest.Game {
	c, level := *r.content, *r.content.Campaign.Levels[0]
	biome := *level.Biome
	biome.Floors = slices.Clone(biome.Floors)
	event = new(*event)
	event.After = nil
	biome.Floors[0] = &def.Floor{Entry: biome.Floors[0].Entry, Type: def.FloorEvent, Events: []*def.Event{event, event}}
	level.Biome = &biome
	c.Levels, c.Campaign.Levels = def.Table[def.Level]{level.ID: &level}, []*def.Level{&level}
	g := tuitest.Start(r, tuitest.Setup{Slot: "Ada", Host: host.Options{Library: host.LibraryOf(&c)}})
	g.Play("enter enter")
	g.Reach(view.ScreenEvent)
	g.Console(slices.Repeat([]string{"part lance"}, 6)...)
	g.Console("gold 9999", "salve 2", "health 100", "hurt 50")
	return g
}

// readSkills looks at every skill at every level, on its page at camp.
func readSkills(r reader) {
	g := tuitest.Start(r, tuitest.Setup{Slot: "Ada", Host: host.Options{Library: host.LibraryOf(r.content)}})
	g.Play("click-on Skills")
	for i, skill := range g.Host.View().Camp.Skills {
		for level := range skill.Top + 1 {
			if level > 0 {
				g.Console("skill " + string(skill.ID))
			}
			now := g.Host.View().Camp.Skills[i]
			r.wants(g.Frame(), now.Name, now.Text, now.Next)
		}
		g.Play("down")
	}
}

// readAchievements looks at every achievement before it is earned, when it has the most to say.
func readAchievements(r reader) {
	g := tuitest.Start(r, tuitest.Setup{Slot: "Ada", Host: host.Options{Library: host.LibraryOf(r.content)}})
	profile, err := g.Host.Profile()
	g.Must(err)
	g.Play("click-on Achievements")
	for _, a := range profile.Achievements {
		r.wants(g.Frame(), append([]string{a.Name, a.Goal}, a.Kits...)...)
		g.Play("down")
	}
}

func readBoons(r reader) {
	v := r.against(r.content.Campaign.Levels[0].Biome.Sleeper)
	for _, page := range game.WholeCompendium(r.content).Chapters[view.TopicBoons].Entries {
		boon := view.Boon{Term: view.Term{Name: page.Name, Text: strings.Join(page.Lines, " ")}}
		offer := &view.Descent{Boons: []view.Boon{{}, boon, {}}}
		r.wants(r.stop(view.View{Screen: view.ScreenBoon, Run: v.Run, Boon: offer}), boon.Name, boon.Text)
	}
}

// readBelongings gives the diver every part, piece of gear and buff, and looks at each in the deck's overlay.
func readBelongings(r reader) {
	g := tuitest.Start(r, tuitest.Setup{Floor: 1, Host: host.Options{Library: host.LibraryOf(r.content)}})
	for verb, ids := range map[string][]def.ID{
		"part": slices.Sorted(maps.Keys(r.content.Parts)), "gear": slices.Sorted(maps.Keys(r.content.Gear)), "buff": slices.Sorted(maps.Keys(r.content.Buffs)),
	} {
		for _, id := range ids {
			_, _, err := g.Host.Console(verb + " " + string(id))
			g.Must(err)
		}
	}
	g.Restart()
	run := g.Host.View().Run
	look := func(texts ...string) {
		r.wants(g.Frame(), texts...)
		g.Play("down")
	}
	g.Play("i 3")
	var parts []view.Part
	for _, part := range run.Inventory {
		parts = append(parts, *part)
	}
	for _, part := range append(parts, run.Repository...) {
		texts := append(termTexts(part.Tags), part.Text)
		if part.Card != nil {
			texts = append(texts, present.CardText(*part.Card))
		}
		look(texts...)
	}
	g.Play("4")
	for _, find := range run.Finds {
		look(find.Text)
	}
	g.Play("5")
	for _, buff := range run.Buffs {
		look(buff.Text)
	}
}

// readParts looks at every part in Assembly, in hand over an empty design and over whole ones.
func readParts(r reader) {
	c, level := *r.content, *r.content.Campaign.Levels[0]
	biome := *level.Biome
	biome.Floors = slices.Clone(biome.Floors)
	shop := slices.IndexFunc(biome.Floors, func(f *def.Floor) bool { return f.Type == def.FloorShop })
	biome.Floors[0], level.Biome = biome.Floors[shop], &biome
	c.Levels, c.Campaign.Levels = def.Table[def.Level]{level.ID: &level}, []*def.Level{&level}
	for _, id := range slices.Sorted(maps.Keys(c.Parts)) {
		g := tuitest.Start(r, tuitest.Setup{Slot: "Ada", Host: host.Options{Library: host.LibraryOf(&c)}})
		g.Console("start 1", "die") // a profile's first Assembly shows no tags
		g.Apply(command.Command{Do: command.Dive}, command.Command{Do: command.Skip})
		g.Console("part " + string(id))
		g.Reach(view.ScreenAssembly)
		part := g.Host.View().Run.Inventory[0]
		texts := append(termTexts(part.Tags), part.Text)
		if part.Card != nil {
			texts = append(texts, present.CardText(*part.Card))
		}
		for _, keys := range []string{"enter", "left", "left"} {
			g.Play(keys)
			r.wants(g.Frame(), texts...)
		}
	}
}

func readRelics(r reader) {
	v := r.against(r.content.Campaign.Levels[0].Biome.Sleeper)
	for _, chapter := range game.WholeCompendium(r.content).Chapters {
		for _, entry := range chapter.Entries {
			if chapter.Topic == view.TopicRelics {
				relic := view.Relic{Name: entry.Name, Text: strings.Join(entry.Lines, " "), Flavour: entry.Flavour, Look: entry.Look}
				offer := &view.RelicOffer{Relics: slices.Repeat([]view.Relic{relic}, 3)}
				r.wants(r.stop(view.View{Screen: view.ScreenRelic, Run: v.Run, Relic: offer}), relic.Name, relic.Text)
			}
		}
	}
}

func readBuilds(r reader) {
	for _, seed := range strings.Split("abcdef", "") {
		g := tuitest.Start(r, tuitest.Setup{Floor: 10, Host: host.Options{Library: host.LibraryOf(r.content), Seed: seed}})
		for _, build := range g.Host.View().Build.Builds {
			r.wants(g.Frame(), present.Each(present.BuildRows(build), func(row present.Row) string { return row.Value.String() })...)
		}
	}
}
