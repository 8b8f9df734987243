package receipts

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
)

const (
	// gatherFor is how long receipts wait for others to share their write, while a rollout is progressing.
	gatherFor = 30 * time.Second
	// writeEvery spaces the writes otherwise, and the tries after one that failed.
	writeEvery = time.Second
	// maxJournalSize is where intents stop waiting, since each new one rewrites them all.
	maxJournalSize = 32 << 10
	// reuseFor is how long an intent whose writes were not made is left for the next try.
	reuseFor = time.Second
	// answerFor is how long an answer is kept for an intent that the cache does not show.
	answerFor = 10 * time.Minute
)

// Reusable reports whether an intent whose writes were not made is certainly still stored.
func (r Receipt) Reusable(now time.Time) bool { return now.Before(r.At.Add(reuseFor)) }

// Keeper moves intents into pages, and follows their outcomes. The zero value is ready for use.
type Keeper struct {
	// unwritten holds the receipts that no page has as they are now.
	unwritten map[string]Receipt
	answers   map[string]answer

	waitingSince, nextWrite time.Time
	// firstWrite is that of the last try, and tries counts how often in a row it was the same.
	firstWrite olm.Write
	tries      int
}

type answer struct {
	Outcome
	at time.Time
}

// Turn is what the Keeper needs to know of the daemon. It is told once the turn's actions have been started.
type Turn struct {
	Now time.Time
	// UnderWay names the intents of the actions that are running, or whose writes the caches do not show yet.
	UnderWay []string
	// Patient lets receipts wait for each other.
	Patient bool
	// Last says that the daemon is stopping, and will try no action again.
	Last bool
}

// Answered notes how the writes of some intents went, by their IDs.
func (k *Keeper) Answered(outcomes map[string]Outcome, now time.Time) {
	if k.answers == nil {
		k.answers = map[string]answer{}
	}
	for id, outcome := range outcomes {
		k.answers[id] = answer{outcome, now}
	}
}

// Observe takes in a snapshot, and returns the writes that bring the pages up to date, or when to ask again.
func (k *Keeper) Observe(reader *olm.Reader, daemonNamespace string, turn Turn) (writes []olm.Write, wake time.Time) {
	s, answer := readStore(reader, daemonNamespace, indexedPages)
	if answer.State != olm.Known {
		return nil, wake
	}
	if s.journal() == nil {
		return k.beginJournal(s, reader, daemonNamespace, turn.Now)
	}
	waiting, wake := k.gather(s, reader, turn)
	spent := s.spent(waiting)
	if len(k.unwritten) == 0 && len(spent) == 0 && len(s.pages) <= maxPages {
		k.waitingSince = time.Time{}
		return nil, wake
	}
	if k.waitingSince.IsZero() {
		k.waitingSince = turn.Now
	}
	if due := k.due(s, turn); turn.Now.Before(due) {
		return nil, due
	}
	receipts := s.tallied(slices.SortedFunc(maps.Values(k.unwritten), byTime))
	// An intent goes only once its page is written.
	return k.try(slices.Concat(s.write(receipts, daemonNamespace), spent, s.dropOldest()), turn.Now)
}

// due returns when the next write may be made.
func (k *Keeper) due(s store, turn Turn) time.Time {
	gathered := k.waitingSince.Add(gatherFor)
	switch {
	case turn.Last && k.tries == 0:
		return turn.Now
	case turn.Patient && !turn.Last && !k.atRisk(s) && gathered.After(k.nextWrite):
		return gathered
	}
	return k.nextWrite
}

// beginJournal creates the journal, without which no recorded action is made.
func (k *Keeper) beginJournal(s store, reader *olm.Reader, daemonNamespace string, now time.Time) ([]olm.Write, time.Time) {
	if now.Before(k.nextWrite) {
		return nil, k.nextWrite
	}
	annotated, pending := s.annotated(reader)
	if pending {
		return nil, time.Time{}
	}
	data := map[string]string{}
	for _, r := range annotated {
		data[r.ID] = r.Text()
	}
	return k.try([]olm.Write{olm.New(configMaps, configMap(daemonNamespace, journalName, data))}, now)
}

// try returns some writes, and when the next may follow. It backs off while they stay the same.
func (k *Keeper) try(writes []olm.Write, now time.Time) ([]olm.Write, time.Time) {
	if len(writes) == 0 {
		return nil, time.Time{}
	}
	k.tries++
	if writes[0] != k.firstWrite {
		k.firstWrite, k.tries = writes[0], 0
	}
	k.waitingSince, k.nextWrite = time.Time{}, now.Add(writeEvery<<min(k.tries/3, 6))
	return writes, k.nextWrite
}

// gather finds the receipts that are new, or whose outcome has changed. It returns the intents that must stay as they are, and when one of those need not.
func (k *Keeper) gather(s store, reader *olm.Reader, turn Turn) (waiting map[string]bool, wake time.Time) {
	known := map[string]Receipt{}
	for _, p := range s.pages {
		for _, r := range p.open {
			known[r.ID] = r
		}
	}
	for _, r := range s.loose() {
		known[r.ID] = r
	}
	waiting = map[string]bool{}
	for _, id := range turn.UnderWay {
		waiting[id] = true
	}
	var all History
	for id, r := range known {
		if newer, found := k.unwritten[id]; found {
			r = newer
		}
		answer, answered := k.answers[id]
		switch {
		case waiting[id]:
		case answer.Outcome != NotMade:
			if answered {
				r = r.answered(answer.Outcome)
			}
			all = append(all, r)
		case r.Reusable(turn.Now) && !turn.Last:
			waiting[id], wake = true, turn.Now.Add(reuseFor)
		}
	}
	slices.SortFunc(all, byTime)
	all.follow(reader)
	k.unwritten = map[string]Receipt{}
	for _, r := range all {
		if p := s.pageOf(r.ID); p == nil || !r.sameOutcomes(p.receipts[r.ID]) {
			k.unwritten[r.ID] = r
		}
	}
	maps.DeleteFunc(k.answers, func(id string, a answer) bool { return known[id].ID == "" && turn.Now.Sub(a.at) > answerFor })
	return waiting, wake
}

func (r Receipt) sameOutcomes(other Receipt) bool {
	return r.Outcome == other.Outcome && slices.EqualFunc(r.Changes, other.Changes, func(a, b Change) bool { return a.Outcome == b.Outcome })
}

// atRisk reports whether the receipts should wait no longer. An object has room for the ID of only one, so after
// its next switch or hop nothing but this process would know how the last one went.
func (k *Keeper) atRisk(s store) bool {
	for _, r := range k.unwritten {
		if r.Outcome == Succeeded && (r.isHop() || r.Action == ChannelSwitched) {
			return true
		}
	}
	return s.journal().size > maxJournalSize
}

// write stores each receipt in the page that has it, or else in the newest.
func (s store) write(receipts []Receipt, daemonNamespace string) (writes []olm.Write) {
	pages, additions, free := slices.Clone(s.pages), map[*page]map[string]string{}, s.free()
	for _, r := range receipts {
		p := s.pageOf(r.ID)
		if p == nil {
			if free <= 0 {
				pages, free = append(pages, nextPage(pages)), pageSize
			}
			p, free = pages[len(pages)-1], free-len(r.ID)-len(r.Text())
		}
		if additions[p] == nil {
			additions[p] = map[string]string{}
		}
		additions[p][r.ID] = r.Text()
	}
	for i, p := range pages {
		if data := additions[p]; i >= len(s.pages) {
			writes = append(writes, olm.New(configMaps, configMap(daemonNamespace, p.Name, data)))
		} else if data != nil {
			writes = append(writes, olm.LoosePatch(configMaps, p, olm.Fields{"data": data}))
		}
	}
	return writes
}

// spent returns the writes that remove all intents but those that are waiting.
func (s store) spent(waiting map[string]bool) (writes []olm.Write) {
	for _, p := range s.intents {
		if p.Name != journalName {
			writes = append(writes, olm.Remove(configMaps, p))
			continue
		}
		gone := olm.Fields{}
		for id := range p.receipts {
			if !waiting[id] {
				gone[id] = nil
			}
		}
		if len(gone) > 0 {
			writes = append(writes, olm.LoosePatch(configMaps, p, olm.Fields{"data": gone}))
		}
	}
	return writes
}

func (s store) dropOldest() (writes []olm.Write) {
	for _, p := range s.pages[:max(0, len(s.pages)-maxPages)] {
		writes = append(writes, olm.Remove(configMaps, p))
	}
	return writes
}

func nextPage(pages []*page) *page {
	p := &page{number: 1}
	if len(pages) > 0 {
		p.number += pages[len(pages)-1].number
	}
	p.Name = fmt.Sprintf(pageName, p.number)
	return p
}
