from contextlib import ExitStack

import pytest
from hall import served
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


@pytest.fixture
def visit(_browser):
    """Serves a study and consents. A script error, dialog or outside request fails the test."""
    faults = []
    with ExitStack() as stack:

        def open_(study, address=None, **device):
            address = address or stack.enter_context(served(study))
            context = _browser.new_context(**device)
            stack.callback(context.close)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
            context.on(
                "request", lambda r: r.url.startswith((address, "data:")) or faults.append(r)
            )
            page = context.new_page()
            page.goto(address)
            page.get_by_role("checkbox").check()
            page.get_by_role("button", name="Begin").click()
            expect(page.get_by_role("status")).to_contain_text("through")
            return page

        yield open_
    assert not faults
