"""A window of Qt's Chromium. It runs in Qt's own environment, and obeys lines of JSON."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, Qt, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == self.ErrorMessageLevel:
            errors.append(message)


def reply(value=None):
    print(json.dumps(value), flush=True)


def loaded(succeeded):
    page.loadFinished.disconnect(loaded)
    reply(succeeded)


def obey():
    order, argument = json.loads(sys.stdin.readline() or '["quit", null]')
    if order == "open":
        page.loadFinished.connect(loaded)
        page.load(QUrl(argument))
    elif order == "run":
        page.runJavaScript(argument, reply)
    elif order == "snap":
        reply(app.primaryScreen().grabWindow(view.winId()).save(argument))
    elif order == "errors":
        reply(errors)
    else:
        app.quit()


app = QApplication(["qt_window"])
view = QWebEngineView()
# A profile with no name keeps nothing on the disk.
profile = QWebEngineProfile()
page = Page(profile, view)
view.setPage(page)
view.setWindowFlags(Qt.FramelessWindowHint)
view.resize(1280, 720)
view.show()
orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
orders.activated.connect(obey)
app.exec_()
