// SQLite's interface for extensions. Every file under sqlite/ reaches it through here.
#ifndef NQ_API_H
#define NQ_API_H

#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT3

#endif
