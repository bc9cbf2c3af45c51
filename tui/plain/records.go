package plain

import (
	"fmt"
	"slices"
	"time"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) records() {
	m := menu{question: "Records.", brief: true}
	m.add("History", func() { s.history("hear its recording", s.replay) })
	m.add("Achievements", s.achievements)
	m.add("Statistics", func() {
		if p, err := s.host.Profile(); !s.failed(err) {
			s.readOut("Statistics.", present.Each(slices.DeleteFunc(p.Statistics, func(c view.Count) bool { return c.N == 0 }), count))
		}
	})
	m.add("Best times", func() {
		if p, err := s.host.Profile(); !s.failed(err) {
			s.readOut("Best times.", present.Each(p.BestTimes, func(b view.BestTime) string {
				return fmt.Sprintf("%s, %s: %s. Seed: %s.", b.Name, b.Diver, present.Count(b.Turns, "turn"), b.Seed)
			}))
		}
	})
	m.add("Review a run", func() { s.history("review it", s.review) })
	s.ask(m)
}

func count(c view.Count) string { return fmt.Sprintf("%s: %d.", c.Label, c.N) }

func (s *session) achievements() {
	p, err := s.host.Profile()
	if s.failed(err) {
		return
	}
	title := fmt.Sprintf("%d of %d achievements.", present.SortAchievements(p.Achievements), len(p.Achievements))
	s.readOut(title, present.Each(p.Achievements, func(a view.Achievement) string {
		if a.Unlocked {
			return present.Sentences("Earned: "+a.Name, spoken(a.Goal))
		}
		return present.Sentences(a.Name, spoken(a.Goal), textIf(a.Need > 0, "%d of %d", a.Have, a.Need), titled("Earns the kit", a.Kits...))
	}))
}

// history offers the latest runs, for some purpose.
func (s *session) history(purpose string, open func(view.RunID)) {
	const most = 200
	runs, err := s.host.History(most)
	if s.failed(err); len(runs) == 0 {
		s.say(textIf(err == nil, "No run has ended yet."))
		return
	}
	m := menu{question: "The latest runs. Choose one to " + purpose + ".", page: shortPage}
	for _, r := range runs {
		m.offer(choice{
			label:  line(present.RunTitle(r)...),
			detail: present.Sentences(list(fmt.Sprint(r.Gold, " Gold"), present.Count(r.Turns, "turn"), present.Ago(s.host.Now(), time.Unix(r.When, 0))), "seed: "+r.Seed),
			do:     func() { open(r.Run) },
		})
	}
	s.ask(m)
}

// replay reads out a recorded run, a line for each turn.
func (s *session) replay(id view.RunID) {
	recording, err := s.host.Recording(id)
	if s.failed(err) {
		return
	}
	var lines []string
	for _, frame := range recording.Frames {
		if line := spoken(present.Sentences(present.Each(frame.Events, event.Event.String)...)); line != "" {
			lines = append(lines, line)
		}
	}
	s.readOut("The recording.", lines)
}

func (s *session) compendium() {
	book, err := s.host.Compendium()
	if s.failed(err) {
		return
	}
	m := menu{question: "Which chapter?"}
	for _, chapter := range book.Chapters {
		entries := menu{question: chapter.Title + "."}
		for _, e := range chapter.Entries {
			entries.add(e.Name, func() {
				s.say(spoken(present.Sentences(slices.Concat([]string{e.Name, e.Kind}, e.Lines, []string{e.Flavour})...)))
			})
		}
		m.offer(s.submenu(fmt.Sprintf("%s, %d of %d met", chapter.Title, len(chapter.Entries), chapter.Total), entries))
	}
	s.ask(m)
}
