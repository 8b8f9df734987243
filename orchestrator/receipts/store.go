package receipts

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
)

const (
	// Label marks the ConfigMaps that hold receipts, with one key for each.
	Label = "olmwave.io/history"

	pageName   = "olmwave-history-%d"
	intentName = "olmwave-intent-"

	// The history is at most maxPages ConfigMaps. Each is filled to pageSize.
	maxPages = 20
	pageSize = 256 << 10
)

var configMaps = corev1.SchemeGroupVersion.WithResource("configmaps")

// page is one of those ConfigMaps.
type page struct {
	metav1.ObjectMeta
	// number is zero for an intent, which holds one receipt until the Keeper has moved it.
	number, size int
	// receipts has only the outcome of those that have succeeded, unless it was read whole. All others are open.
	receipts map[string]Receipt
	open     []Receipt
}

func pageView(whole bool) *olm.View[*page] {
	return olm.TypedView(func(in *corev1.ConfigMap, _ error) *page {
		p := &page{receipts: map[string]Receipt{}, ObjectMeta: metav1.ObjectMeta{
			Namespace: in.Namespace, Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion, CreationTimestamp: in.CreationTimestamp,
		}}
		_, _ = fmt.Sscanf(in.Name, pageName, &p.number)
		for id, text := range in.Data {
			r, ok := parse(id, text)
			if p.size += len(id) + len(text); !ok {
				continue
			}
			if r.Outcome != Succeeded {
				p.open = append(p.open, r)
			} else if !whole {
				r = Receipt{Outcome: r.Outcome}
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
	pages, intents []*page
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

// pageOf returns the page that has a receipt, or nil.
func (s store) pageOf(id string) *page {
	for _, p := range slices.Backward(s.pages) {
		if _, found := p.receipts[id]; found {
			return p
		}
	}
	return nil
}

// horizon is when the oldest page that is left was begun, if any was dropped. An older receipt that no page has was in one of those.
func (s store) horizon() time.Time {
	if len(s.pages) == 0 || s.pages[0].number == 1 {
		return time.Time{}
	}
	return s.pages[0].CreationTimestamp.Time
}

// loose returns the receipts that no page has yet, apart from those that known accepts.
func (s store) loose(snapshot *olm.Snapshot, known func(id string) bool) (found []Receipt) {
	add := func(namespace, id, text string) {
		if text == "" || s.pageOf(id) != nil || known(id) {
			return
		}
		if r, ok := parse(id, text); ok && !r.At.Before(s.horizon()) {
			r.Namespace = namespace
			found = append(found, r)
		}
	}
	for _, ns := range snapshot.Namespaces() {
		for _, plan := range ns.Plans {
			add(ns.Name, string(plan.UID), plan.Receipt)
		}
		for _, sub := range ns.Subscriptions {
			if text := sub.Annotations[olm.ReceiptAnnotation]; text != "" {
				add(ns.Name, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text)))+"."+ns.Name, text)
			}
		}
	}
	for _, intent := range s.intents {
		found = append(found, slices.DeleteFunc(slices.Clone(intent.open), func(r Receipt) bool { return s.pageOf(r.ID) != nil || known(r.ID) })...)
	}
	return found
}

// Intent returns the write that records a receipt before its action is made. The receipt needs an ID.
func Intent(r Receipt, daemonNamespace string) olm.Write {
	r.Outcome = Unconfirmed
	return olm.Apply(configMaps, daemonNamespace, intentName+r.ID, configMap(daemonNamespace, intentName+r.ID, map[string]string{r.ID: r.Text()}), true)
}

func configMap(namespace, name string, data map[string]string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{Label: "true"}},
		Data:       data,
	}
}

// Read returns all receipts, oldest first, whether or not a daemon has gathered them. partial says why the ConfigMaps could not be read.
func Read(reader *olm.Reader, daemonNamespace string) (all History, partial error) {
	all = History{}
	s, answer := readStore(reader, daemonNamespace, wholePages)
	if answer.State != olm.Known {
		partial = errors.New(answer.Why(query(daemonNamespace)))
	}
	byID := map[string]Receipt{}
	for _, p := range s.pages {
		maps.Copy(byID, p.receipts)
	}
	for _, r := range append(slices.Collect(maps.Values(byID)), s.loose(reader.Snapshot, func(string) bool { return false })...) {
		all = append(all, r.follow(reader))
	}
	slices.SortFunc(all, byTime)
	return all, partial
}
