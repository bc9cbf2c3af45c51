package saves

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/view"
)

// The history's latest runs are in one file, and the rest in pages that never
// change, so that neither adding a run nor listing the last few reads them all.
const (
	historyFile = "history.json"
	historyDir  = "history"
	pageLength  = 100
)

// Ghosts is the player's history and recordings. It is a [game.GhostStore].
type Ghosts struct{ store *Store }

type historyDocument struct {
	header
	// Pages counts those that come before.
	Pages int `json:"pages"`
	// Listed holds, for each playthrough's id, the last of its runs in the history.
	Listed map[string]int `json:"listed,omitempty"`
	// Runs are in the order in which they ended.
	Runs []view.Record `json:"runs"`
}

func (*historyDocument) kind() kind { return historyKind }

func pageFile(n int) string { return fmt.Sprintf("%s/%06d.json", historyDir, n) }

// Ghosts returns the player's history and recordings.
func (s *Store) Ghosts() Ghosts { return Ghosts{s} }

// Finish implements [game.GhostStore]. It also removes the recordings that are no longer kept.
func (g Ghosts) Finish(run view.Record) error {
	return g.store.withLock(historyFile, func() error {
		doc, err := g.latest()
		if FaultOf(err) == Damaged {
			doc, err = g.salvage()
		}
		if err == nil && run.Run.Number > doc.Listed[run.Run.Playthrough] {
			err = g.add(doc, run)
		}
		if err != nil {
			return err
		}
		return g.freeSpace()
	})
}

func (g Ghosts) add(doc *historyDocument, run view.Record) error {
	if len(doc.Runs) >= pageLength {
		if err := g.store.overwrite(pageFile(doc.Pages+1), &historyDocument{Pages: doc.Pages, Runs: doc.Runs}); err != nil {
			return err
		}
		doc.Pages, doc.Runs = doc.Pages+1, nil
		if old := doc.Pages - g.keptPages(); old > 0 {
			_ = g.store.remove(pageFile(old)) // the run must still be listed
		}
	}
	if doc.Listed == nil {
		doc.Listed = map[string]int{}
	}
	run.When = g.store.now().Unix()
	doc.Runs, doc.Listed[run.Run.Playthrough] = append(doc.Runs, run), run.Run.Number
	return g.store.save(historyFile, doc)
}

// latest reads the head of the history. Without one, it goes on after the pages that there are.
func (g Ghosts) latest() (*historyDocument, error) {
	doc := new(historyDocument)
	err := g.store.load(historyFile, doc)
	if FaultOf(err) == Absent {
		return g.emptyAfterPages()
	}
	return doc, err
}

func (g Ghosts) emptyAfterPages() (*historyDocument, error) {
	doc := new(historyDocument)
	entries, err := g.store.list(historyDir)
	for _, e := range entries {
		// The first pages may have been removed under a quota.
		if n, _ := strconv.Atoi(strings.TrimSuffix(e.Name, ".json")); historyDir+"/"+e.Name == pageFile(n) {
			doc.Pages = max(doc.Pages, n)
		}
	}
	return doc, err
}

// salvage keeps a damaged history aside and goes on from its previous copy.
// Nobody is asked, as no run could be settled until they had answered.
func (g Ghosts) salvage() (doc *historyDocument, err error) {
	if doc = new(historyDocument); g.store.load(historyFile+previousSuffix, doc) != nil {
		if doc, err = g.emptyAfterPages(); err != nil {
			return nil, err
		}
	}
	return doc, g.store.replaceDamaged(historyFile, doc)
}

// History implements [game.GhostStore]. With an error it returns the runs that came after the fault.
func (g Ghosts) History(most int) ([]view.Record, error) {
	var runs []view.Record
	doc, err := g.latest()
	for page := doc.Pages; err == nil; page-- {
		slices.Reverse(doc.Runs)
		if runs = append(runs, doc.Runs...); len(runs) >= most || page <= 0 {
			break
		}
		doc = new(historyDocument)
		if err = g.store.load(pageFile(page), doc); FaultOf(err) == Absent && g.store.Quota > 0 {
			return runs, nil // it was removed under the quota
		}
	}
	return runs[:min(len(runs), max(most, 0))], err
}
