"""The to-do list of the household's open loops."""

from homeassistant.components.todo import TodoItem, TodoListEntity
from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import TomteEntity
from .errors import refusal
from .hub import TomteConfigEntry
from .protocol import CloseLoop, Loop

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([OpenLoops(entry.runtime_data, Platform.TODO, "open_loops")])


class OpenLoops(TomteEntity, TodoListEntity):
    """The to-do list that Tomte writes and people tick off."""

    _attr_supported_features = TodoListEntityFeature.UPDATE_TODO_ITEM | TodoListEntityFeature.DELETE_TODO_ITEM
    _shown: tuple[bool, tuple[Loop, ...]] | None = None

    @property
    def todo_items(self) -> list[TodoItem]:
        return [
            TodoItem(
                summary=loop.text,
                uid=loop.id,
                status=TodoItemStatus.NEEDS_ACTION,
                due=None if loop.due is None else dt_util.as_local(dt_util.utc_from_timestamp(loop.due)),
            )
            for loop in self.hub.loops
        ]

    async def async_update_todo_item(self, item: TodoItem) -> None:
        if item.status != TodoItemStatus.COMPLETED or item.uid is None:
            raise refusal("loop_not_editable")
        await self.async_delete_todo_items([item.uid])

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        user_id = self.user_id
        for uid in uids:
            await self.hub.link.async_request(CloseLoop(user_id=user_id, loop_id=uid))
            self.hub.loops = tuple(loop for loop in self.hub.loops if loop.id != uid)
            self._async_hub_updated()

    @callback
    def _async_hub_updated(self) -> None:
        # A write sends the whole list to every open card.
        if (shown := (self.available, self.hub.loops)) != self._shown:
            self._shown = shown
            self.async_write_ha_state()
