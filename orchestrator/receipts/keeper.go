package receipts

import (
	"fmt"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
)

const (
	// gatherFor is how long receipts wait for others to share their write, while a rollout is progressing.
	gatherFor = 15 * time.Second
	// writeEvery spaces the writes otherwise, and the tries after one that failed.
	writeEvery = time.Second
	// maxLoose is how many receipts of one namespace may wait. OLM deletes all but five of its plans.
	maxLoose = 3
)

// Keeper gathers receipts into pages. What it holds is found in the cluster again after a restart. The zero value is ready for use.
type Keeper struct {
	// unwritten holds the receipts that no page has as they are now.
	unwritten map[string]Receipt
	// answers holds how the actions with an intent went, until a page says so.
	answers map[string]Outcome

	waitingSince, nextWrite time.Time
	// tries counts the writes since the pages last had everything.
	tries int
}

// Answered notes how the action of an intent went. An error that is no refusal leaves that unknown.
func (k *Keeper) Answered(id string, err error) {
	if k.answers == nil {
		k.answers = map[string]Outcome{}
	}
	if err == nil {
		k.answers[id] = Succeeded
	} else if apierrors.IsForbidden(err) || apierrors.IsConflict(err) || apierrors.IsNotFound(err) || apierrors.IsInvalid(err) {
		k.answers[id] = Failed
	}
}

// Observe takes in a snapshot, and returns the writes that bring the pages up to date, or when to ask again.
// While patient, it lets receipts wait for each other.
func (k *Keeper) Observe(reader *olm.Reader, daemonNamespace string, patient bool, now time.Time) (writes []olm.Write, wake time.Time) {
	s, answer := readStore(reader, daemonNamespace, indexedPages)
	if answer.State != olm.Known {
		return nil, wake
	}
	k.gather(s, reader)
	if len(k.unwritten) == 0 && len(s.intents) == 0 && len(s.pages) <= maxPages {
		k.waitingSince, k.tries = time.Time{}, 0
		return nil, wake
	}
	if k.waitingSince.IsZero() {
		k.waitingSince = now
	}
	if wake = k.nextWrite; patient && !k.atRisk(s) && wake.Before(k.waitingSince.Add(gatherFor)) {
		wake = k.waitingSince.Add(gatherFor)
	}
	if now.Before(wake) {
		return nil, wake
	}
	k.waitingSince, k.nextWrite, k.tries = time.Time{}, now.Add(writeEvery<<min(k.tries/3, 6)), k.tries+1
	return s.write(slices.SortedFunc(maps.Values(k.unwritten), byTime), daemonNamespace), k.nextWrite
}

// gather finds the receipts that are new, or whose outcome has changed.
func (k *Keeper) gather(s store, reader *olm.Reader) {
	known := map[string]Receipt{}
	for _, p := range s.pages {
		for _, r := range p.open {
			known[r.ID] = r
		}
	}
	maps.Copy(known, k.unwritten)
	for _, r := range s.loose(reader.Snapshot, func(id string) bool { return known[id].ID != "" }) {
		known[r.ID] = r
	}
	k.unwritten = map[string]Receipt{}
	for id, r := range known {
		if answer, answered := k.answers[id]; answered && r.Finished.IsZero() {
			r.Outcome = answer
		}
		if r = r.follow(reader); s.pageOf(id) == nil || s.pageOf(id).receipts[id].Outcome != r.Outcome {
			k.unwritten[id] = r
		}
	}
	maps.DeleteFunc(k.answers, func(id string, answer Outcome) bool {
		return s.pageOf(id) != nil && (s.pageOf(id).receipts[id].Outcome == answer || known[id].isHop())
	})
}

// atRisk reports whether a receipt may soon be in this process alone: a Subscription has room for one, and plans are deleted.
func (k *Keeper) atRisk(s store) bool {
	loose := map[string]int{}
	for id, r := range k.unwritten {
		if r.isHop() && r.Outcome == Succeeded {
			return true // after the next hop, nothing shows that this one ran
		}
		if s.pageOf(id) == nil {
			if loose[r.Namespace]++; loose[r.Namespace] >= maxLoose || r.Action == ChannelSwitched {
				return true
			}
		}
	}
	return false
}

// write stores each receipt in the page that has it, or else in the newest, and then removes the intents and the pages that are too old.
func (s store) write(receipts []Receipt, daemonNamespace string) (writes []olm.Write) {
	pages, additions := slices.Clone(s.pages), map[*page]map[string]string{}
	free := 0
	if len(pages) > 0 {
		free = pageSize - pages[len(pages)-1].size
	}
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
	for _, p := range slices.Concat(s.intents, s.pages[:max(0, len(s.pages)-maxPages)]) {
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
