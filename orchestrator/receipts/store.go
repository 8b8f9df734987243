package receipts

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
)

const (
	// Label marks the ConfigMaps that hold receipts, with one key for each.
	Label = "olmwave.io/history"

	pageName = "olmwave-history-%d"
	// journalName is the ConfigMap of the intents. It is small, so that adding one is quick.
	journalName = "olmwave-intents"

	// The history is at most maxPages ConfigMaps. Each is filled to pageSize.
	maxPages = 20
	pageSize = 256 << 10
)

var configMaps = corev1.SchemeGroupVersion.WithResource("configmaps")

// page is one of those ConfigMaps.
type page struct {
	metav1.ObjectMeta
	// number is zero if it holds intents.
	number, size int
	// receipts has only the ID and the outcome of those that are closed, unless it was read whole.
	receipts map[string]Receipt
	// open holds those whose outcome may still change, or all intents.
	open []Receipt
	// series counts the receipts of each series.
	series map[string]int
}

func pageView(whole bool) *olm.View[*page] {
	return olm.TypedView(func(in *corev1.ConfigMap, _ error) *page {
		p := &page{receipts: map[string]Receipt{}, series: map[string]int{}, ObjectMeta: metav1.ObjectMeta{
			Namespace: in.Namespace, Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion, CreationTimestamp: in.CreationTimestamp,
		}}
		_, _ = fmt.Sscanf(in.Name, pageName, &p.number)
		for id, text := range in.Data {
			p.size += len(id) + len(text)
			r, ok := parse(id, text)
			if !ok {
				continue
			}
			if !whole {
				p.series[r.series()]++
			}
			if r.open() || p.number == 0 {
				p.open = append(p.open, r)
			} else if !whole && r.Repeats == 0 {
				r = Receipt{ID: id, Outcome: r.Outcome}
			}
			p.receipts[id] = r
		}
		return p
	})
}

var wholePages, indexedPages = pageView(true), pageView(false)

// store is what the ConfigMaps hold.
type store struct {
	// pages are oldest first.
	pages []*page
	// intents are the journal, and any ConfigMap with a single intent that an earlier release left.
	intents []*page
}

func query(daemonNamespace string) olm.Query {
	return olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: daemonNamespace, Selector: Label}
}

func readStore(reader *olm.Reader, daemonNamespace string, view *olm.View[*page]) (store, olm.Answer) {
	all, answer := olm.Read(reader, query(daemonNamespace), view)
	slices.SortStableFunc(all, func(a, b *page) int { return cmp.Compare(a.number, b.number) })
	first, _ := slices.BinarySearchFunc(all, 1, func(p *page, number int) int { return cmp.Compare(p.number, number) })
	return store{pages: all[first:], intents: all[:first]}, answer
}

// journal returns the ConfigMap that takes new intents, or nil.
func (s store) journal() *page {
	for _, p := range s.intents {
		if p.Name == journalName {
			return p
		}
	}
	return nil
}

// pageOf returns the page that has a receipt, or nil.
func (s store) pageOf(id string) *page {
	for _, p := range slices.Backward(s.pages) {
		if _, found := p.receipts[id]; found {
			return p
		}
	}
	return nil
}

// free returns the room that is left in the newest page.
func (s store) free() int {
	if len(s.pages) == 0 {
		return 0
	}
	return pageSize - s.pages[len(s.pages)-1].size
}

// loose returns the intents that no page has yet.
func (s store) loose() (found []Receipt) {
	for _, p := range s.intents {
		for _, r := range p.open {
			if s.pageOf(r.ID) == nil {
				found = append(found, r)
			}
		}
	}
	return found
}

// Intent returns the write that stores receipts before their writes are sent. Each needs an ID.
func Intent(receipts []Receipt, daemonNamespace string) olm.Write {
	data := map[string]string{}
	for _, r := range receipts {
		r.Outcome = Unconfirmed
		data[r.ID] = r.fitted().Text()
	}
	return olm.PatchByName(configMaps, daemonNamespace, journalName, olm.Fields{"data": data})
}

func configMap(namespace, name string, data map[string]string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{Label: "true"}},
		Data:       data,
	}
}

// Read returns all receipts, oldest first, whether or not a daemon has moved them into pages. partial says why the ConfigMaps could not be read.
func Read(reader *olm.Reader, daemonNamespace string) (all History, partial error) {
	s, answer := readStore(reader, daemonNamespace, wholePages)
	if answer.State != olm.Known {
		partial = errors.New(answer.Why(query(daemonNamespace)))
	}
	byID := map[string]Receipt{}
	for _, p := range s.pages {
		maps.Copy(byID, p.receipts)
	}
	loose := s.loose()
	if s.journal() == nil {
		annotated, _ := s.annotated(reader)
		loose = append(loose, annotated...)
	}
	for _, r := range loose {
		byID[r.ID] = r
	}
	all = append(History{}, slices.SortedFunc(maps.Values(byID), byTime)...)
	all.follow(reader)
	return all, partial
}
