package cluster

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/olmwave/olmwave/olm"
)

const subscription = `{"metadata": {"namespace": "apps", "name": "db", "resourceVersion": "7"}, "spec": {"name": "postgres"}}`

func TestListIsCompactedAndKeepsItsPlace(t *testing.T) {
	const text = `{"items": [` + subscription + `], "kind": "SubscriptionList", "metadata": {"resourceVersion": "9", "continue": "next"}}`
	list, err := decodeList(olm.Subscriptions, strings.NewReader(text))
	require.NoError(t, err)
	place, err := meta.ListAccessor(list)
	require.NoError(t, err)
	require.Equal(t, []string{"9", "next"}, []string{place.GetResourceVersion(), place.GetContinue()})
	items, err := meta.ExtractListWithAlloc(list)
	require.NoError(t, err)
	require.Len(t, items, 1)
	require.Equal(t, "postgres", compact(olm.Subscriptions, items[0]).(*olm.Subscription).Package)

	for cut := range len(text) {
		_, err := decodeList(olm.Subscriptions, strings.NewReader(text[:cut]))
		require.Error(t, err, "a list that is cut after %d bytes must not pass for a short one", cut)
	}
}

func TestWatchDeliversEachEventAsItArrives(t *testing.T) {
	body, server := io.Pipe()
	events := decodeWatch(olm.Subscriptions, body).ResultChan()
	send := func(text string) {
		_, err := io.WriteString(server, text)
		require.NoError(t, err)
	}

	send(`{"type": "MODIFIED", "object": ` + subscription + `}`)
	event := <-events
	require.Equal(t, watch.Modified, event.Type)
	require.Equal(t, "7", compact(olm.Subscriptions, event.Object).GetResourceVersion())

	send(`{"object": {"kind": "Status", "reason": "Expired", "code": 410}, "type": "ERROR"}`)
	require.True(t, apierrors.IsResourceExpired(apierrors.FromObject((<-events).Object)))

	send(`{"type": "DELETED", "object": {"metad`)
	require.NoError(t, server.Close())
	_, open := <-events
	require.False(t, open, "half an event ends the watch without an error")
}
