from tests.chat.conftest import empty, options, reader_locale, t

__all__ = ["empty", "options", "reader_locale", "t"]
