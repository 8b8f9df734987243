package cluster

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// listWatch selects the objects of a kind that matter, so that copied CSVs never leave the server. It decodes
// them itself, since client-go holds a whole list in memory twice over, and scans each event ten times.
func (c *Client) listWatch(kind *olm.Kind, namespace string) *cache.ListWatch {
	open := func(ctx context.Context, options metav1.ListOptions) (io.ReadCloser, error) {
		options.LabelSelector = kind.Selector
		return c.typed[kind.GroupVersion()].Get().Namespace(namespace).Resource(kind.Plural).
			VersionedParams(&options, metav1.ParameterCodec).SetHeader("Accept", runtime.ContentTypeJSON).Stream(ctx)
	}
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			body, err := open(ctx, options)
			if err != nil {
				return nil, err
			}
			defer func() { _ = body.Close() }()
			return decodeList(kind, body)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.Watch = true
			body, err := open(ctx, options)
			if err != nil {
				return nil, err
			}
			return decodeWatch(kind, body), nil
		},
	}
}

// listed is a compact object in the guise of an API object, which is all that a list can hold.
type listed struct{ olm.Object }

func (listed) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
func (l listed) DeepCopyObject() runtime.Object { return l } // it is never changed

// compact reduces what a listWatch gives.
func compact(kind *olm.Kind, object runtime.Object) olm.Object {
	if item, done := object.(listed); done {
		return item.Object
	}
	return kind.Compact(object)
}

// decodeList compacts each item before it reads the next.
func decodeList(kind *olm.Kind, body io.Reader) (runtime.Object, error) {
	var in struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []listed        `json:"items"`
	}
	err := json.UnmarshalRead(body, &in, olm.Lenient, json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, item *listed) error {
		whole := kind.New()
		err := json.UnmarshalDecode(decoder, whole)
		item.Object = kind.Compact(whole)
		return err
	})))
	if err != nil {
		return nil, err
	}
	list := &metainternal.List{ListMeta: in.Metadata}
	for _, item := range in.Items {
		list.Items = append(list.Items, item)
	}
	return list, nil
}

func decodeWatch(kind *olm.Kind, body io.ReadCloser) watch.Interface {
	return watch.NewStreamWatcher(&eventDecoder{kind: kind, body: body, events: jsontext.NewDecoder(body, olm.Lenient)},
		apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "ClientWatchDecoding"))
}

// eventDecoder implements watch.Decoder.
type eventDecoder struct {
	kind   *olm.Kind
	body   io.Closer
	events *jsontext.Decoder
}

func (d *eventDecoder) Close() { _ = d.body.Close() }

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	var event struct {
		Type   watch.EventType `json:"type"`
		Object jsontext.Value  `json:"object"`
	}
	// A watch that was cut short is resumed, and not listed anew, only on this very error.
	if err := json.UnmarshalDecode(d.events, &event); errors.Is(err, io.ErrUnexpectedEOF) {
		return "", nil, io.ErrUnexpectedEOF
	} else if err != nil {
		return "", nil, err
	}
	object := d.kind.New()
	if event.Type == watch.Error {
		object = &metav1.Status{}
	}
	return event.Type, object, json.Unmarshal(event.Object, object, olm.Lenient)
}
