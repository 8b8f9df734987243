package receipts

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

const (
	// maxAnnotated is how many receipts are taken from one namespace. A daemon left no more than a few uncopied.
	maxAnnotated = 20
	// maxAnnotatedMessage is the longest message that a daemon wrote, in characters.
	maxAnnotatedMessage = 1001
)

var rolloutNames = olm.TypedView(func(in *metav1.PartialObjectMetadata, _ error) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: in.Name, CreationTimestamp: in.CreationTimestamp}
})

// annotated returns the receipts that an earlier release kept whole on plans and Subscriptions, and that no page has.
// Others can write such annotations too. So they count only until there is a journal, are marked, and never push a page out.
func (s store) annotated(reader *olm.Reader) (found []Receipt, pending bool) {
	found = s.annotations(reader.Snapshot)
	if len(found) > 0 && len(s.pages) == 0 {
		// No daemon may ever have run here. If one has, it was for a rollout.
		rollouts, answer := olm.Read(reader, olm.Query{GroupVersionKind: v1alpha1.RolloutKind}, rolloutNames)
		if answer.State == olm.Pending {
			return nil, true
		}
		found = slices.DeleteFunc(found, func(r Receipt) bool {
			return !slices.ContainsFunc(rollouts, func(rollout metav1.ObjectMeta) bool {
				return rollout.Name == r.Rollout && !r.At.Before(rollout.CreationTimestamp.Time)
			})
		})
	}
	room := pageSize / 2
	if len(s.pages) >= maxPages {
		room = min(room, s.free())
	}
	// The smallest go first, so that a few large ones cannot take all the room.
	slices.SortStableFunc(found, func(a, b Receipt) int { return len(a.Text()) - len(b.Text()) })
	for i, r := range found {
		room -= len(r.ID) + len(r.Text())
		if room < 0 {
			return found[:i], false
		}
	}
	return found, false
}

func (s store) annotations(snapshot *olm.Snapshot) (found []Receipt) {
	for _, ns := range snapshot.Namespaces() {
		before := len(found)
		add := func(id, text string) {
			r, ok := parse(id, text)
			if !ok || s.pageOf(id) != nil || r.At.Before(s.horizon()) {
				return
			}
			if len(found)-before >= maxAnnotated || utf8.RuneCountInString(r.Message) > maxAnnotatedMessage {
				return
			}
			r.Namespace, r.Unverified, r.Repeats = ns.Name, true, 0
			found = append(found, r)
		}
		for _, plan := range ns.Plans {
			add(string(plan.UID), plan.Receipt)
		}
		for _, sub := range ns.Subscriptions {
			text := sub.Annotations[olm.ReceiptAnnotation]
			add(fmt.Sprintf("%08x.%s", crc32.ChecksumIEEE([]byte(text)), ns.Name), text)
		}
	}
	return found
}

// horizon is when the oldest page that is left was begun, if any was dropped. An older receipt that no page has was in one of those.
func (s store) horizon() time.Time {
	if len(s.pages) == 0 || s.pages[0].number == 1 {
		return time.Time{}
	}
	return s.pages[0].CreationTimestamp.Time
}
